package dev.upkeep.app.cli.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli;
import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class AlertsCommandTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    private TestCli cli;
    private Path folder;

    @BeforeEach
    void attach(@TempDir Path home) {
        shop.execute("""
                insert into messages (customer, sent_at, read_at) values (1, '2001-01-01', '2001-01-02'),
                  (1, '2001-01-01', null), (1, now(), null), (2, now(), null), (2, now(), now())""");
        shop.attach(TestApplication.USERS + TestApplication.BADGE + TestApplication.ALERTS);
        cli = new TestCli(shop.address(), home);
        folder = home.resolve("archive");
    }

    @Test
    void changesNothingWithoutConsentOrOnBadInput() {
        assertThat(cli.csv("alerts", "prune", "--viewed-days", "14", "--dry-run"))
                .containsExactly(
                        "pass,rows,users,oldest,newest", "viewed,1,1,2001-01-02T00:00:00Z,2001-01-02T00:00:00Z");
        assertThat(cli.run("alerts", "prune", "--viewed-days", "14").status()).isEqualTo(2);
        assertThat(cli.typing("n").run("alerts", "prune", "--viewed-days", "14").err())
                .contains("Delete 1 alerts");
        assertThat(cli.run("alerts", "prune", "--viewed-days", "-1", "--yes").status())
                .isEqualTo(2);
        assertThat(cli.run("alerts", "restore", folder.toString(), "--yes").status())
                .isEqualTo(2);
        assertThat(cli.succeed("alerts", "prune", "--yes").err()).contains("No retention is set");

        assertThat(shop.value("select count(*) from messages")).isEqualTo("5");
        assertThat(cli.csv("alerts", "settings")).contains("viewed-days,0");
        assertThat(cli.csv("alerts", "totals")).containsExactly("user_id,unviewed", "1,2", "2,1");
    }

    @Test
    void prunesVerifiesRepairsAndRestores() {
        cli.succeed(
                "alerts",
                "prune",
                "--viewed-days",
                "14",
                "--unviewed-days",
                "30",
                "--archive",
                folder.toString(),
                "-y");
        assertThat(cli.csv("alerts", "totals")).containsExactly("user_id,unviewed", "1,1", "2,1");
        assertThat(cli.csv("alerts", "settings")).contains("viewed-days,14", "archive,");
        assertThat(cli.csv("alerts", "batches")).hasSize(4);

        shop.execute("update customers set unread = 9 where id = 3");
        assertThat(cli.run("alerts", "verify").status()).isEqualTo(1);
        cli.succeed("alerts", "verify", "--repair");
        cli.succeed("alerts", "verify");

        cli.succeed("alerts", "settings", "--unviewed-days", "0", "--yes");
        assertThat(cli.succeed("alerts", "restore", folder.toString(), "--yes").err())
                .contains("Restored 2 alerts");
        assertThat(shop.rows("select unread from customers order by id")).containsExactly("2", "1", "0");
    }
}
