package dev.upkeep.app.ui.overview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.access.Level;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.testkit.TestApplication;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OverviewJourneyTest {
    @RegisterExtension
    final TestApplication application = new TestApplication(20);

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @BeforeEach
    void attach() {
        application.execute(
                "insert into activity (customer, kind) select 1 + n % 20, 'push' from generate_series(1, 250) n");
        application.attach(TestApplication.EVERYTHING);
    }

    @Test
    void theMainActionClearsTheBacklogAndItsEndIsAnnounced() {
        window.open(application.address(), Destination.OVERVIEW);
        window.awaitText("250 events");
        window.screenshots("overview-new");
        window.click("Roll up now");
        window.awaitText("finished in");
        window.awaitNoText("250 events");
        window.screenshots("overview");
    }

    @Test
    void anAdminsWindowRunsWhatIsDue() {
        window.start(dev.upkeep.app.Opener.at(application.address()));
        window.await(
                "the scheduled rollup",
                () -> !application
                        .rows(
                                "select from upkeep.runs where job = 'calendar-rollup' and scheduled and state = 'succeeded'")
                        .isEmpty());
        window.close();
        assertThat(application.upkeep().status().read().liveWorkers()).isZero();
    }

    @Test
    void aFailedRunIsANoticeThatLeadsToARetry() {
        Jobs jobs = application.upkeep().jobs();
        long failed = jobs.start(jobs.named("calendar-rollup")).id();
        application.execute(
                "update upkeep.runs set state = 'failed', message = 'The disk is full.', finished_at = now()");
        window.open(application.address(), Destination.OVERVIEW);
        window.awaitText("The disk is full.");
        window.screenshots("overview-failed");

        window.click("Show the run");
        window.click("Retry");
        window.awaitText("finished in");
        assertThat(jobs.latest("calendar-rollup").orElseThrow().id()).isGreaterThan(failed);
        window.click("#go-overview");
        window.awaitNoText("The disk is full.");
    }

    @Test
    void aViewerSeesTheSameWithoutActions() {
        String viewer = application.createRole("viewer");
        application.upkeep().grants().grant(Level.VIEWER, viewer);
        Jobs jobs = application.upkeep().jobs();
        jobs.start(jobs.named("calendar-rollup"));
        window.open(application.address(viewer), Destination.OVERVIEW);
        window.awaitText("Queued");
        window.awaitText("Read-only");
        window.screenshots("overview-viewer");
        assertThat(window.texts()).doesNotContain("Roll up now", "Pause", "Cancel");
    }
}
