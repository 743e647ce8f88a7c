package dev.upkeep.app.cli.users;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli;
import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class UsersCommandTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    private TestCli cli;

    @BeforeEach
    void connect(@TempDir Path home) {
        cli = new TestCli(shop.address(), home);
    }

    @Test
    void searchSaysWhenTheIndexIsBehind() {
        shop.attach(TestApplication.USERS);
        assertThat(cli.succeed("users", "search", "customer").err()).contains("upkeep users index");

        assertThat(cli.succeed("users", "index").err()).containsPattern("Indexed [0-9]+ users\\.");
        assertThat(cli.csv("users", "search", "2", "cust"))
                .containsExactly("user_id,name,email", "2,Customer 2,c2@example.org");
        assertThat(cli.csv("users", "search", "@example", "--limit", "2")).hasSize(3);
        assertThat(cli.succeed("users", "search", "customer").err()).isEmpty();
    }

    @Test
    void showPrintsEveryMappedPart() {
        shop.execute("""
                insert into orders (customer, amount) values (1, 12.50), (2, 99);
                insert into activity (customer) values (1), (1);
                insert into messages (customer, body) values (1, 'Welcome')
                """);
        shop.attach(TestApplication.EVERYTHING);
        shop.complete(shop.upkeep().lifetimeValue().snapshot());

        assertThat(cli.csv("users", "show", "1"))
                .contains(
                        "user,1,email,c1@example.org",
                        "spend,EUR,total,12.50",
                        "spend,EUR,rank,2",
                        "invoices,1,amount,12.50",
                        "inbox,1,unviewed,1",
                        "alerts,1,summary,Welcome");
        assertThat(cli.succeed("users", "show", "1").out())
                .contains("SPEND", "Welcome", "Mon ")
                .containsOnlyOnce("█");
    }

    @Test
    void showLeavesOutWhatIsNotMapped() {
        shop.attach(TestApplication.USERS);

        assertThat(cli.csv("users", "show", "1").stream().skip(1))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("user,"));
    }

    @Test
    void badInputExitsWithTwo() {
        shop.attach(TestApplication.USERS);

        assertThat(cli.run("users", "show", "nobody").status()).isEqualTo(2);
        assertThat(cli.run("users", "show", "1", "--limit", "0").status()).isEqualTo(2);
        assertThat(cli.run("users", "search", "a", "--limit", "-1").status()).isEqualTo(2);
    }
}
