package dev.upkeep.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.Retention;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.EventPruning;
import dev.upkeep.contributions.EventRetention;
import dev.upkeep.contributions.Period;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.doctor.Finding;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.lifetimevalue.LifetimeValue;
import dev.upkeep.lifetimevalue.Ranking;
import dev.upkeep.lifetimevalue.RankingQuery;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.schedule.Recurrence;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The features, run by roles that own nothing. */
class RolesAtWorkTest {
    private static final UserId USER = new UserId("1");

    @RegisterExtension
    final TestApplication shop = new TestApplication(5);

    @TempDir
    Path archive;

    @BeforeEach
    void attach() {
        shop.execute("""
                alter table orders add card text; alter table activity add address inet; alter table messages add payload jsonb;
                insert into orders (customer, amount, placed_at) select n % 5 + 1, n, now() - n * interval '1 day' from generate_series(1, 20) n;
                insert into activity (customer, happened_at) select n % 5 + 1, now() - n * interval '9 days' from generate_series(1, 20) n;
                insert into messages (customer, sent_at, read_at)
                select n % 5 + 1, now() - n * interval '9 days', case when n % 2 = 0 then now() - n * interval '9 days' end
                from generate_series(1, 20) n
                """);
        shop.attach(TestApplication.EVERYTHING);
    }

    @Test
    void anAdminRunsEveryJobAndRepair() {
        Upkeep admin = as(Level.ADMIN);
        admin.alerts()
                .pruning()
                .save(new AlertSettings(new Retention(30, 30), PruneLimits.DEFAULT, archive.toString()));
        admin.eventPruning().save(retention(30));

        runEveryJob(admin);
        shop.execute(
                "update orders set amount = 7 where id = 1; delete from customers where id = 5; update customers set unread = 9");
        admin.lifetimeValue().requestRecount();
        admin.calendarCheck().requestRepair();
        admin.calendar().record(USER, null, 1);
        admin.jobs().runToEnd(admin.alerts().totals().repair(), new StopSignal());
        admin.alerts().ofUsers().markAllViewed(new UserId("2"));
        admin.schedules().set(LifetimeValue.JOB, false, Recurrence.parse("1h"));
        runEveryJob(admin);

        assertThat(shop.rows("select count(*) from activity union all select count(*) from messages"))
                .containsExactly("3", "3");
        assertThat(admin.alerts().pruning().restore(archive).inserted()).isEqualTo(17);
        readEverything(admin);
    }

    @Test
    void aViewerReadsEverythingAndStartsNothing() {
        runEveryJob(shop.upkeep(), job -> job.isUnattended());
        Upkeep viewer = as(Level.VIEWER);

        readEverything(viewer);

        List<Runnable> writes = List.of(
                () -> viewer.jobs().start(viewer.lifetimeValue().snapshot()),
                () -> viewer.calendar().record(USER, null, 1),
                () -> viewer.eventPruning().save(retention(1)),
                () -> viewer.alerts()
                        .pruning()
                        .save(viewer.alerts().pruning().settings().with(new Retention(1, 1))),
                () -> viewer.alerts().ofUsers().markAllViewed(USER),
                () -> viewer.schedules().set(LifetimeValue.JOB, false, Recurrence.parse("1h")));
        for (Runnable write : writes) {
            assertThatThrownBy(write::run).matches(failure -> SqlFailure.of(failure) == SqlFailure.PRIVILEGE);
        }
    }

    @Test
    void detachingFinishesTheRecountThatAPruneOwes() {
        shop.execute("insert into upkeep.alert_recounts (users, user_count) values ('{1}', 1)");

        shop.upkeep().detachment().detach(archive.resolve("history.csv"));

        assertThat(shop.value("select unread from customers where id = 1")).isEqualTo("2");
    }

    private static void readEverything(Upkeep upkeep) {
        Ranking ranking = upkeep.lifetimeValue().ranking();
        assertThat(ranking.page(RankingQuery.top("EUR"), null, 10)).isNotEmpty();
        assertThat(ranking.summary("EUR")).isNotNull();
        assertThat(upkeep.lifetimeValue().freshness()).isNotNull();
        assertThat(upkeep.lifetimeValue().verify(difference -> {})).isZero();
        assertThat(upkeep.calendar().mostActive(Period.ALL, 5)).isNotEmpty();
        assertThat(upkeep.calendar().day(null, upkeep.calendar().today().minusDays(9)))
                .isNotNull();
        assertThat(upkeep.calendar().activity(null)).isNotNull();
        assertThat(upkeep.calendarCheck().verify(cells -> {}).isClean()).isTrue();
        assertThat(upkeep.eventPruning()
                        .preview(retention(1), PruneLimits.DEFAULT)
                        .dryRun()
                        .rows())
                .isPositive();
        assertThat(upkeep.alerts().ages().viewed()).isPositive();
        assertThat(upkeep.alerts().backlog()).isNotNull();
        assertThat(upkeep.alerts()
                        .pruning()
                        .preview(upkeep.alerts().pruning().settings().with(new Retention(1, 1))))
                .isNotNull();
        assertThat(upkeep.alerts().totals().verify(difference -> {})).isNotNegative();
        assertThat(upkeep.users().search("customer", 3)).hasSize(3);
        assertThat(upkeep.users().after(null, 3)).hasSize(3);
        assertThat(upkeep.users().indexStatus().isBehind()).isFalse();
        assertThat(upkeep.profiles().find(USER)).isPresent();
        assertThat(List.of(
                        upkeep.profiles().spend(USER, 5),
                        upkeep.profiles().activity(USER),
                        upkeep.profiles().inbox(USER, 5)))
                .hasSize(3);
        assertThat(upkeep.status().read().jobs()).isNotEmpty();
        assertThat(upkeep.doctor().examine().count(Finding.Severity.FAULT)).isZero();
    }

    /** The warehouse's job needs a ClickHouse, and has tests of its own. */
    private static void runEveryJob(Upkeep upkeep) {
        runEveryJob(upkeep, job -> !job.name().startsWith("warehouse"));
    }

    private static void runEveryJob(Upkeep upkeep, Predicate<Job<?>> wanted) {
        for (Job<?> job : upkeep.jobs().all().stream().filter(wanted).toList()) {
            Run started = upkeep.jobs().start(job);
            // A prune of events waits for a rollup that began after it.
            if (job.equals(EventPruning.JOB)) {
                upkeep.jobs().run(ContributionCalendar.ROLLUP);
            }
            Run run = upkeep.jobs().runToEnd(started, new StopSignal());
            assertThat(run.state())
                    .as(job.name() + ": " + run.progress().message())
                    .isEqualTo(RunState.SUCCEEDED);
        }
    }

    private static EventRetention retention(int days) {
        return new EventRetention(days, false);
    }

    private Upkeep as(Level level) {
        String role = shop.createRole(level.label());
        shop.upkeep().grants().grant(level, role);
        return shop.closeLater(Upkeep.open(shop.address(role)));
    }
}
