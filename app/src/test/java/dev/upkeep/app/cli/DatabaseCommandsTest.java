package dev.upkeep.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DatabaseCommandsTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    @TempDir
    Path home;

    @Test
    void doctorExitsOneOnlyOnAFaultAndBuildsOnlyWhenTold() {
        TestCli cli = new TestCli(shop.address(), home);
        shop.execute("drop index orders_placed_at_idx");
        shop.attach(TestApplication.EVERYTHING);

        assertThat(cli.csv("doctor")).anyMatch(line -> line.startsWith("warning,indexes,public.orders.placed_at"));
        assertThat(cli.succeed("doctor", "--print-sql").out()).startsWith("create index concurrently");
        assertThat(cli.run("doctor", "--build-indexes").status()).isEqualTo(2);
        assertThat(cli.csv("doctor", "--build-indexes", "--yes")).noneMatch(line -> line.startsWith("warning,indexes"));

        shop.execute("alter table orders disable trigger user");
        assertThat(cli.run("doctor").status()).isEqualTo(1);
    }

    @Test
    void aRoleIsLetInAndShutOutAgain() {
        String role = shop.createRole("support");
        TestCli owner = new TestCli(shop.address(), home);
        TestCli support = new TestCli(shop.address(role), home);
        shop.attach(TestApplication.EVERYTHING);

        assertThat(owner.run("grant", "viewer", "nobody").status()).isEqualTo(2);
        owner.succeed("grant", "viewer", role);
        support.succeed("doctor");
        assertThat(support.run("detach", "--yes").err()).contains("Only the role");
        owner.succeed("revoke", role);
        assertThat(support.run("doctor").err()).contains("This role may not");
    }

    @Test
    void detachAsksFirstAndSaysWhereTheHistoryWent() {
        TestCli cli = new TestCli(shop.address(), home);
        shop.attach(TestApplication.EVERYTHING);
        shop.execute("select upkeep.record_contribution(1)");

        assertThat(cli.run("detach").status()).isEqualTo(2);
        assertThat(cli.succeed("detach", "--yes").err())
                .contains(home.resolve("history").toString());
        assertThat(home.resolve("history")).isNotEmptyDirectory();
        assertThat(shop.value("select to_regnamespace('upkeep')")).isEqualTo("null");
    }
}
