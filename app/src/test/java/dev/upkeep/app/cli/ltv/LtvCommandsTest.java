package dev.upkeep.app.cli.ltv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli;
import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LtvCommandsTest {
    @RegisterExtension
    final TestApplication app = new TestApplication(3);

    @Test
    void snapshotsListsVerifiesAndRepairs(@TempDir Path home) {
        TestCli cli = new TestCli(app.address(), home);
        app.execute(
                "insert into orders (customer, amount, currency) values (1, -5, null), (2, 7.5, 'eur'), (2, 300, 'JPY'); update customers set name = '@sum' where id = 2");
        app.attach(TestApplication.USERS + TestApplication.INVOICES);
        assertThat(cli.run("ltv", "top").err()).contains("ltv snapshot");
        cli.succeed("ltv", "snapshot");
        assertThat(cli.csv("ltv", "top", "--all"))
                .containsExactly(
                        "rank,user_id,name,currency,total,invoices",
                        "1,2,'@sum,EUR,7.50,1",
                        "2,3,Customer 3,EUR,0.00,0",
                        "3,1,Customer 1,EUR,-5.00,1",
                        "1,2,'@sum,JPY,300,1");
        assertThat(cli.run("ltv", "top", "--limit", "0").status()).isEqualTo(2);

        app.execute(
                "alter table orders disable trigger user; update orders set amount = 9 where customer = 1; alter table orders enable trigger user");
        TestCli.Outcome drift = cli.run("ltv", "verify", "--format", "csv");
        assertThat(drift.status()).isEqualTo(1);
        assertThat(drift.out()).contains("1,EUR,-5.00,9.00");
        cli.succeed("ltv", "verify", "--repair");
        cli.succeed("ltv", "verify");
        assertThat(cli.csv("ltv", "top", "--limit", "1", "--currency", "eur")).endsWith("1,1,Customer 1,EUR,9.00,1");
    }
}
