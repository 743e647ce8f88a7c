package dev.upkeep.contributions;

import static dev.upkeep.contributions.CalendarApplication.MAPPING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.pruning.PruneLimits;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EventPruningTest {
    private static final EventRetention A_YEAR = new EventRetention(365, false);

    @RegisterExtension
    final CalendarApplication app = new CalendarApplication();

    private final EventPruning pruning = app.upkeep().eventPruning();

    @BeforeEach
    void fill() {
        app.execute(
                "insert into activity (customer, kind, happened_at)"
                        + " select 1 + n % 5, 'pushed', now() - (n + 0.5) * interval '12 hours' from generate_series(0, 2999) n");
        app.attach("Europe/Paris", MAPPING + "counted_kinds = [\"pushed\"]");
    }

    @Test
    void theCalendarIsTheSameAfterAPrune() {
        List<String> before = app.daysBySql("activity", "Europe/Paris");
        EventPruning.Preview preview = preview(A_YEAR);
        assertThat(preview.dryRun().rows()).isEqualTo(2270);
        assertThat(pruning.retention().keepsAll()).isTrue();
        app.rollUp();
        assertThat(run(preview).state()).isEqualTo(RunState.SUCCEEDED);
        app.upkeep().calendarCheck().requestRepair();
        app.rollUp();
        assertThat(events()).isEqualTo(730);
        assertThat(app.days()).isEqualTo(before);
        assertThat(pruning.retention()).isEqualTo(A_YEAR);
    }

    @Test
    void eventsThatAreNeverCountedGoOnlyOnRequest() {
        app.execute("insert into activity (customer, kind, happened_at) values (1, 'viewed', '2001-01-01Z'),"
                + " (null, 'pushed', '2001-01-01Z'), (1, 'pushed', null), (1, 'pushed', '-infinity')");
        for (boolean allKinds : new boolean[] {false, true}) {
            EventPruning.Preview preview = preview(new EventRetention(365, allKinds));
            app.rollUp();
            run(preview);
            assertThat(events()).isEqualTo(allKinds ? 732 : 734);
        }
    }

    @Test
    void anEventAheadOfTheCursorStaysAndABackDatedOneStillCounts() {
        app.execute("delete from activity");
        app.execute(
                "update upkeep.cursors set fence = '2001-01-01Z', position = null where section = 'events'; delete from upkeep.event_changes");
        EventPruning.Preview preview = preview(A_YEAR);
        app.rollUp();
        app.happen(1, "2000-06-01 12:00Z", "2002-06-01 12:00Z");
        run(preview);
        assertThat(app.rows("select happened_at::date from activity")).containsExactly("2002-06-01");
        assertThat(app.days()).containsExactly("1|2000-06-01|1", "1|2002-06-01|1");
    }

    @Test
    void aPartitionThatTheRollupHasNotSeenIsLeftAlone() {
        app.execute("""
                drop table activity;
                create table activity (id int, customer bigint, kind text, title text, happened_at timestamptz) partition by list (customer);
                create table activity_1 partition of activity for values in (1);
                create table activity_2 (like activity);
                insert into activity values (1, 1, '', '', '2002-01-01Z');
                insert into activity_2 values (2, 2, '', '', '2001-01-01Z')
                """);
        app.attach("Europe/Paris", MAPPING);
        EventPruning.Preview preview = preview(A_YEAR);
        app.rollUp();
        app.execute("alter table activity attach partition activity_2 for values in (2)");
        run(preview);
        assertThat(app.rows("select id from activity where customer = 2")).containsExactly("2");
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2002-01-01|1", "2|2001-01-01|1");
    }

    @Test
    void aPruneQueuesItsRollupAndDeletesNothingUntilThatHasEnded() {
        pruning.save(A_YEAR);
        Jobs jobs = app.upkeep().jobs();
        CompletableFuture<Run> prune = CompletableFuture.supplyAsync(() -> jobs.run(EventPruning.JOB));
        while (jobs.latest(ContributionCalendar.ROLLUP.name()).isEmpty() && !prune.isDone()) {
            new StopSignal().await(Duration.ofMillis(20));
        }
        assertThat(events()).isEqualTo(3000);
        app.rollUp();
        assertThat(prune.join().state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(events()).isEqualTo(730);
    }

    @Test
    void nothingIsDeletedWithoutARetentionOrWhileTheTriggersAreOff() {
        app.complete(EventPruning.JOB);
        EventPruning.Preview preview = preview(A_YEAR);
        app.rollUp();
        app.execute("alter table activity disable trigger user");
        assertThat(run(preview).state()).isEqualTo(RunState.FAILED);
        assertThat(events()).isEqualTo(3000);
    }

    @Test
    void anAdminWhoOwnsNothingCanDoItAll() {
        String role = app.createRole("admin");
        app.upkeep().grants().grant(Level.ADMIN, role);
        Upkeep admin = app.closeLater(Upkeep.open(app.address(role)));
        admin.calendar().record(CalendarApplication.ONE, null, 1);
        admin.calendarCheck().requestRepair();
        EventPruning.Preview preview = admin.eventPruning().preview(A_YEAR, PruneLimits.DEFAULT);
        assertThat(admin.jobs().run(ContributionCalendar.ROLLUP).state()).isEqualTo(RunState.SUCCEEDED);
        Run run = admin.jobs().runToEnd(admin.eventPruning().start(preview), new StopSignal());
        assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
        assertThat(events()).isEqualTo(730);
        assertThat(admin.calendar().activity(null).total()).isEqualTo(3001);
    }

    private EventPruning.Preview preview(EventRetention retention) {
        return pruning.preview(retention, PruneLimits.DEFAULT);
    }

    private Run run(EventPruning.Preview preview) {
        return app.upkeep().jobs().runToEnd(pruning.start(preview), new StopSignal());
    }

    private int events() {
        return Integer.parseInt(app.value("select count(*) from activity"));
    }
}
