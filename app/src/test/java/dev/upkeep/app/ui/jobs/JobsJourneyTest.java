package dev.upkeep.app.ui.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class JobsJourneyTest {
    @RegisterExtension
    final TestApplication application = new TestApplication(5);

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @BeforeEach
    void attach() {
        application.attach(TestApplication.EVERYTHING);
    }

    @Test
    void pausesAndResumesARunThatAnotherProcessOwns() throws IOException {
        application.execute(OtherProcess.TABLES);
        Process other = OtherProcess.start(application.address());
        application.closeLater(() -> other.destroyForcibly().waitFor());
        window.await("the other process to count", () -> counted() > 3);
        window.open(application.address(), Destination.JOBS);
        window.click("counting: running");
        awaitState("Running");
        assertThat(application.value("select owner from upkeep.runs where job = 'counting'"))
                .contains(Long.toString(other.pid()));

        window.click("Pause");
        awaitState("Paused");
        int atPause = counted();
        window.awaitText(atPause + " of ");
        window.screenshots("jobs-paused");
        assertThat(counted()).isEqualTo(atPause);

        window.click("Resume");
        window.await("counting to go on", () -> counted() > atPause);
        application.execute("insert into gate values (true)");
        window.awaitText("counting finished in");
        assertThat(application.value("select count(*) = max(n) and count(distinct n) = max(n) from counted"))
                .isEqualTo("t");
    }

    @Test
    void filtersTheHistoryAndShowsWhyARunFailed() {
        application.execute("""
                insert into upkeep.runs (job, state, checkpoint, message, done, created_at, started_at, updated_at, finished_at)
                select 'old_job', case when n = 17 then 'failed' else 'succeeded' end, '{}',
                  case when n = 17 then 'The column orders.amount is gone.' else '' end, n * 1000, at, at, at + took, at + took
                from generate_series(1, 30) n, lateral (select now() - (31 - n) * interval '1 hour' as at,
                  (2 + n * 7 % 11) * interval '900 ms' as took) times
                """);
        window.open(application.address(), Destination.JOBS);
        window.awaitText("old_job");
        window.screenshots("jobs");

        window.click("#filter-state");
        window.click("Failed");
        window.awaitText("The column orders.amount is gone.");
        assertThat(window.read(() -> ((TableView<?>) window.lookup("#runs").query())
                        .getItems()
                        .size()))
                .isOne();
        window.screenshots("jobs-failed");
    }

    @Test
    void editsAScheduleAndExplainsOneThatCannotBeRead() {
        window.open(application.address(), Destination.JOBS);
        window.click("Schedules");
        window.click(application.upkeep().jobs().named("calendar-rollup").title());
        window.click("Run on a schedule");
        window.click("#recurrence");
        window.push(KeyCode.SHORTCUT, KeyCode.A).write("often");
        window.awaitText("That is not an interval");

        window.click("Nightly");
        window.awaitText("3:00");
        window.click("Save");
        window.awaitText("is saved");
        window.screenshots("schedules");
        Schedule saved = application.upkeep().schedules().of("calendar-rollup");
        assertThat(saved.enabled()).isTrue();
        assertThat(saved.recurrence().text()).isEqualTo("0 3 * * *");
    }

    @Test
    void aJobThatDeletesStartsOnlyAfterAnExplicitYes() {
        window.open(application.address(), Destination.JOBS);
        window.click("Schedules");
        window.click(application.upkeep().jobs().named("alerts-prune").title());
        window.click("Run now");
        window.awaitText("cannot be brought back");
        window.screenshots("confirmation");
        window.push(KeyCode.ENTER);
        window.awaitNoText("cannot be brought back");
        assertThat(application.upkeep().jobs().latest("alerts-prune")).isEmpty();
    }

    @Test
    void closingTheWindowLeavesItsRunForAnotherProcess() throws SQLException {
        application.execute("insert into activity (customer, kind) select 1, 'push' from generate_series(1, 250)");
        Jobs jobs = application.upkeep().jobs();
        long id = jobs.start(jobs.named("calendar-rollup")).id();
        Connection obstacle = application.session();
        obstacle.setAutoCommit(false);
        TestDatabase.execute(obstacle, "lock table activity");
        window.open(application.address(), Destination.JOBS);
        window.await("the window to take the run up", () -> jobs.get(id).state() == RunState.RUNNING);

        window.close();
        assertThat(jobs.get(id).state()).isEqualTo(RunState.QUEUED);
        obstacle.rollback();
        assertThat(application.complete(jobs.named("calendar-rollup")).id()).isEqualTo(id);
    }

    private void awaitState(String state) {
        Label badge = (Label) window.find("#run-state");
        window.await(state, () -> badge.getText().equals(state));
    }

    private int counted() {
        return Integer.parseInt(application.value("select count(*) from counted"));
    }
}
