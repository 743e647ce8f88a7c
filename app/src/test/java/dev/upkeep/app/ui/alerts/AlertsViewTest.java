package dev.upkeep.app.ui.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AlertsViewTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(300);

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @Test
    void setsARetentionPrunesPastALockAndOpensABatch() {
        shop.execute("""
                select setseed(0.1);
                insert into messages (customer, body, sent_at, read_at)
                select 1 + n % 300, 'A build failed', at, case when n % 4 > 0 then at end
                from (select n, now() - floor(power(random(), 1.3) * 170) * interval '1 day' - interval '12 hours' as at
                      from generate_series(1, 40000) n order by 2) alerts;
                analyze""");
        shop.attach(TestApplication.USERS + TestApplication.BADGE + TestApplication.ALERTS);
        long expired = Long.parseLong(shop.value("select count(*) from messages"
                + " where coalesce(read_at < now() - interval '30 days', sent_at < now() - interval '90 days')"));
        window.open(shop.address(), Destination.ALERTS);
        window.awaitText("No retention is set");
        assertThat(window.texts()).doesNotContain("Busy application");

        window.click("#viewed #expires");
        window.click("#unviewed #expires");
        window.awaitText("Expired from day 90");
        window.awaitText(Formats.number(expired));
        window.screenshots("alerts-retention");
        window.click("Prune…");
        window.awaitText("Delete " + Formats.number(expired) + " alerts?");
        window.screenshots("alerts-confirm");
        Connection application = shop.session();
        TestDatabase.execute(application, "begin; lock table messages in share mode");
        window.click("#dialog-confirm");
        window.awaitText("Lock timeout");
        TestDatabase.execute(application, "commit; begin; select from messages where id % 9000 = 1 for update");
        window.awaitText("Waiting for locked rows");
        window.screenshots("alerts-running");
        TestDatabase.execute(application, "commit");
        window.awaitText("Deleted " + Formats.number(expired) + " alerts");

        assertThat(shop.value("select count(*) from messages")).isEqualTo(String.valueOf(40_000 - expired));
        window.click("Done");
        window.type(KeyCode.ENTER);
        window.awaitText("committed in one transaction");
        window.screenshots("alerts-batch");
    }

    @Test
    void pausesResumesAndCancelsAPruneAndThenFinishesIt() {
        shop.execute("insert into messages (customer, read_at)"
                + " select 1 + n % 300, now() - interval '100 days' from generate_series(1, 500) n");
        shop.attach(TestApplication.USERS + TestApplication.ALERTS);
        Connection application = shop.session();
        TestDatabase.execute(application, "begin; select from messages order by id limit 7 for update");
        window.open(shop.address(), Destination.ALERTS);
        window.click("#viewed #expires");
        window.click("Prune…");
        window.click("#dialog-confirm");
        window.awaitText("Waiting for locked rows");
        window.awaitText("Deleting viewed alerts");

        window.click("Pause");
        window.await("the pause", () -> newestState().equals("paused"));
        window.awaitText("Paused");
        window.screenshots("alerts-paused");
        window.click("Resume");
        window.await("the run to go on", () -> newestState().equals("running"));
        window.find("Pause");
        window.click("Cancel");
        window.awaitText("Prune alerts was cancelled");
        assertThat(shop.value("select count(*) from messages")).isEqualTo("7");

        TestDatabase.execute(application, "commit");
        window.click("Prune…");
        window.awaitText("Delete 7 alerts?");
        window.click("#dialog-confirm");
        window.awaitText("Deleted 7 alerts");
        assertThat(shop.value("select count(*) from messages")).isEqualTo("0");
    }

    private String newestState() {
        return shop.value("select lower(state) from upkeep.runs where job like '%prune%' order by id desc limit 1");
    }

    @Test
    void savesARetentionAndLimitsWithoutDeleting() {
        shop.execute("insert into messages (customer, read_at) values (1, now() - interval '100 days')");
        shop.attach(TestApplication.USERS + TestApplication.ALERTS);
        window.open(shop.address(), Destination.ALERTS);

        window.click("#viewed .age-chart");
        window.click("Save retention");
        window.click("#dialog-confirm");
        window.awaitText("This retention is in force");
        window.click("Limits and archive…");
        window.click("#rate");
        window.type(KeyCode.END, KeyCode.BACK_SPACE).write("500");
        window.screenshots("alerts-limits");
        window.click("#dialog-confirm");

        window.await(
                "the rate cap",
                () -> shop.value("select rows_per_second from upkeep.alert_settings")
                        .equals("500"));
        assertThat(shop.upkeep().alerts().pruning().settings().retention().viewedDays())
                .isBetween(45, 65);
        assertThat(shop.value("select count(*) from messages")).isEqualTo("1");
    }
}
