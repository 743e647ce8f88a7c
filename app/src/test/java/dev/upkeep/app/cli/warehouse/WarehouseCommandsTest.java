package dev.upkeep.app.cli.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestClickHouse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WarehouseCommandsTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    @TempDir
    Path home;

    private TestCli cli;

    @BeforeEach
    void attach() {
        shop.execute("""
                update customers set region = '=SUM(A1)' where id = 3;
                insert into orders (customer, amount, placed_at)
                values (1, 10.10, '2024-01-31 23:30Z'), (1, 0.90, '2024-02-05Z'), (2, 7, '2024-03-01Z'), (3, 1, '2024-03-01Z');
                """);
        shop.attach("Europe/Paris", TestApplication.USERS + TestApplication.INVOICES);
        cli = new TestCli(shop.address(), home);
    }

    @Test
    void connectsSyncsReportsAndRepairs() {
        cli.succeed("warehouse", "connect", clickHouse.url());
        assertThat(cli.succeed("warehouse", "sync").err()).contains("Rows sent: 7;");
        assertThat(cli.csv("warehouse", "report", "revenue"))
                .containsExactlyInAnyOrder(
                        "month,tenant,currency,total,invoices",
                        "2024-02,region1,EUR,11.00,2",
                        "2024-03,region2,EUR,7.00,1",
                        "2024-03,'=SUM(A1),EUR,1.00,1");
        assertThat(cli.csv("warehouse", "report", "active-users", "--to", "2024-02"))
                .containsExactly("month,tenant,active_users", "2024-02,region1,1");
        assertThat(cli.csv("warehouse", "status")).contains("remove-deleted,skipped,0,0,0");

        clickHouse.execute("DELETE FROM invoices WHERE id = 1");
        TestCli.Outcome drift = cli.run("warehouse", "verify", "--format", "csv");
        assertThat(drift.status()).isOne();
        assertThat(drift.out()).contains("invoices,2024-02-01,1,0");
        assertThat(cli.succeed("warehouse", "verify", "--repair").err())
                .contains("agrees with PostgreSQL on all 7 rows");
    }

    @Test
    void aReporterGetsTheGrantedTenantsAndARefusalForOthers() {
        String role = shop.createRole("reporter");
        TestCli reporter = new TestCli(shop.address(role), home);
        cli.succeed("warehouse", "connect", clickHouse.url());
        cli.succeed("warehouse", "sync");
        cli.succeed("grant", "reporter", role, "--tenant", "region1", "nowhere");

        TestCli.Outcome both =
                reporter.succeed("warehouse", "report", "revenue", "--format", "csv", "--tenant", "region1", "region2");
        assertThat(both.out().lines())
                .containsExactly("month,tenant,currency,total,invoices", "2024-02,region1,EUR,11.00,2");
        assertThat(both.err()).contains("no grant for them: region2");

        cli.succeed("revoke", role);
        TestCli.Outcome refused = reporter.run("warehouse", "report", "revenue");
        assertThat(refused.status()).isOne();
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("has no grant");
    }

    @Test
    void badInputExitsTwoAndChangesNothing() {
        for (String command : List.of(
                "sync",
                "verify",
                "connect http://ana:s3cret@127.0.0.1:1",
                "report profit",
                "report revenue --from 2024-05 --to 2024-01",
                "sync --from nowhere",
                "refeed",
                "refeed --from 2024-05-01 --to 2024-01-01")) {
            TestCli.Outcome outcome = cli.run(("warehouse " + command).split(" ", -1));
            assertThat(outcome.status()).as(command + ": " + outcome.err()).isEqualTo(2);
            assertThat(outcome.err()).doesNotContain("s3cret", "Exception");
        }
        assertThat(shop.rows("select 1 from upkeep.warehouse union all select 1 from upkeep.runs"))
                .isEmpty();
    }
}
