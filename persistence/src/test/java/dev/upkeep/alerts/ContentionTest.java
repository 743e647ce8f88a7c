package dev.upkeep.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.database.Database;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.Step;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.BatchSize;
import dev.upkeep.pruning.Outcome;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.pruning.PruneState;
import dev.upkeep.pruning.Pruner;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A prune beside an application that holds real locks. */
class ContentionTest {
    private static final String OLD_UNVIEWED =
            "select min(id) from messages where read_at is null and " + AlertShop.EXPIRED;

    @RegisterExtension
    final AlertShop shop = new AlertShop();

    private final PruneAlerts job = Alerts.prune();

    @Test
    void halvesAfterARealDeadlockAndJudgesAnAlertViewedMeanwhileByItsNewState() {
        shop.load(3_000).execute(onFirstDelete("""
                while not exists (select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))) loop
                  perform pg_sleep(0.01);
                end loop;
                update customers set last_seen = now() where id = 1"""));
        String alert = shop.value("select min(id) from messages where read_at is not null and " + AlertShop.EXPIRED);
        detectDeadlocksAfter("1min");
        Connection application = shop.session();
        detectDeadlocksAfter("10ms");
        TestDatabase.execute(application, "begin; update customers set last_seen = now() where id = 1");

        CompletableFuture<Run> pruning = shop.pruneInBackground(AlertShop.PATIENT);
        shop.await("select is_called from deletes");
        int live = shop.live().size();
        TestDatabase.execute(application, "update messages set read_at = now() where id = " + alert + "; commit");

        assertGaveWayOnce(pruning.join(), Outcome.DEADLOCK);
        assertThat(shop.live()).hasSize(live + 1).contains(alert);
        shop.assertPruned(pruning.join(), shop.live());
    }

    @Test
    void halvesAfterARealStatementTimeout() {
        List<String> live = shop.load(3_000).live();
        shop.execute(onFirstDelete("perform pg_sleep(60)"));

        Run run = shop.prune(AlertShop.SETTINGS);

        assertGaveWayOnce(run, Outcome.STATEMENT_TIMEOUT);
        shop.assertPruned(run, live);
    }

    @Test
    void failsWithItsReasonWhenEvenTheSmallestBatchKeepsTimingOut() {
        shop.load(300).upkeep().alerts().pruning().save(AlertShop.SETTINGS);
        TestDatabase.execute(shop.session(), "begin; lock table messages in share mode");
        PruneCheckpoint start = job.initial(shop.database().sql());
        PruneState smallest = new PruneState(PruneLimits.DEFAULT, null, new BatchSize(10, 0, 0), 0, 0, null, null);

        Run run = shop.finish(shop.upkeep().jobs().startFrom(job, start.with(smallest)));

        assertThat(run.state()).isEqualTo(RunState.FAILED);
        assertThat(run.progress().message()).contains("cannot advance", "lock timeout");
        assertThat(shop.value("select count(*) from messages")).isEqualTo("300");
    }

    @ParameterizedTest
    @CsvSource({"upkeep.alert_recounts, viewed", "customers, recount"})
    void waitsARandomTimeAfterAConflictOverUsers(String table, String phase) {
        List<String> live = shop.load(300).live();
        shop.upkeep().alerts().pruning().save(AlertShop.PATIENT);
        Connection application = shop.session();
        TestDatabase.execute(application, "begin; lock table " + table + " in share mode");

        CompletableFuture<Run> pruning = shop.pruneInBackground(AlertShop.PATIENT);
        shop.await("select exists (select from upkeep.prune_batches where outcome = 'LOCK_TIMEOUT')");
        TestDatabase.execute(application, "commit");

        shop.assertPruned(pruning.join(), live);
        assertThat(shop.batches(pruning.join()))
                .filteredOn(
                        batch -> batch.outcome().isRolledBack() && batch.phase().equals(phase))
                .isNotEmpty()
                .allSatisfy(batch -> assertThat(batch.delay().toMillis()).isBetween(1_000L, 5_000L));
    }

    @Test
    void skipsLockedAlertsAndUsersAndReturnsToThem() {
        shop.load(3_000);
        Connection reader = shop.session();
        Connection sender = shop.session();
        TestDatabase.execute(reader, "begin; update messages set body = 'moved' where id = (" + OLD_UNVIEWED + ")");
        TestDatabase.execute(sender, "begin; " + send(4));

        CompletableFuture<Run> pruning = shop.pruneInBackground(AlertShop.PATIENT);
        shop.await("select exists (select from upkeep.prune_batches where throttle = 'LOCKED_ROWS')");
        assertThat(shop.value("select count(*) from messages where " + AlertShop.EXPIRED))
                .isEqualTo("1");
        TestDatabase.execute(reader, "commit");
        shop.await(
                "select exists (select from upkeep.prune_batches where throttle = 'LOCKED_ROWS' and phase = 'recount')");
        TestDatabase.execute(sender, "commit");

        shop.assertPruned(pruning.join(), shop.live());
        assertThat(shop.batches(pruning.join()))
                .noneMatch(batch -> batch.outcome().isRolledBack());
    }

    @Test
    void stopsAsResumableAfterAMinuteOfLocksWithTheBadgesRight() {
        List<String> live = shop.load(300).live();
        Connection application = shop.session();
        TestDatabase.execute(
                application, "begin; select from messages where id = (" + OLD_UNVIEWED + ") for key share");
        Run run = shop.upkeep().alerts().pruning().start(AlertShop.PATIENT);
        PruneCheckpoint start = Jobs.checkpoint(job, run);
        Instant longAgo = start.asOf().minus(Pruner.LONGEST_WAIT);

        Step<PruneCheckpoint> last = stepUntil(
                run,
                start.with(new PruneState(AlertShop.PATIENT.limits(), null, BatchSize.FIRST, 0, 0, null, longAgo)),
                checkpoint -> false);

        assertThat(last).isInstanceOf(Step.Stop.class);
        assertThat(last.progress().message()).contains("1 expired rows locked");
        shop.assertCounted();
        TestDatabase.execute(application, "commit");
        assertThat(stepUntil(run, job.resumed(last.checkpoint()), checkpoint -> false))
                .isInstanceOf(Step.Done.class);
        assertThat(shop.rows("select id from messages order by 1")).isEqualTo(live);
    }

    @Test
    void keepsAnIncrementMadeBetweenTheCountAndTheWrite() {
        Run run = shop.load(300).upkeep().alerts().pruning().start(AlertShop.PATIENT);
        PruneCheckpoint counted = stepUntil(
                        run,
                        Jobs.checkpoint(job, run),
                        checkpoint -> checkpoint.recounting() != null
                                && checkpoint.recounting().total() > 0)
                .checkpoint();

        IntStream.rangeClosed(1, 50).forEach(user -> shop.execute(send(user)));
        stepUntil(run, counted, checkpoint -> false);

        assertThat(shop.rows("select id, unread from customers where unread > 0 order by 1"))
                .isEqualTo(shop.rows(
                        "select customer, count(*) from messages where read_at is null group by 1 order by 1"));
    }

    private Step<PruneCheckpoint> stepUntil(Run run, PruneCheckpoint from, Predicate<PruneCheckpoint> reached) {
        Step<PruneCheckpoint> step = shop.database().transactionResult(tx -> job.step(tx, run.id(), from));
        return step instanceof Step.Continue && !reached.test(step.checkpoint())
                ? stepUntil(run, step.checkpoint(), reached)
                : step;
    }

    private void assertGaveWayOnce(Run run, Outcome outcome) {
        List<Batch.Logged> log = shop.upkeep().batches().after(run.id(), 0);
        assertThat(log.get(0).batch().outcome()).isEqualTo(outcome);
        assertThat(log.get(1).batch().size()).isEqualTo(log.get(0).batch().size() / 2);
        assertThat(log.get(0).batch().delay()).hasSeconds(1);
        assertThat(log.get(1).at()).isAfter(log.get(0).at().plusSeconds(1));
    }

    private void detectDeadlocksAfter(String time) {
        try (Database superuser = Database.open(shop.address("postgres"))) {
            superuser
                    .sql()
                    .execute("alter database " + shop.address().database() + " set deadlock_timeout = '" + time + "'");
        }
    }

    private static String send(int user) {
        return "insert into messages (customer) values (" + user
                + "); update customers set unread = unread + 1 where id = " + user;
    }

    private static String onFirstDelete(String body) {
        return "create sequence deletes; create function slow() returns trigger language plpgsql as $$ begin"
                + " if nextval('deletes') = 1 then " + body + "; end if; return null; end $$;"
                + " create trigger slow after delete on messages execute function slow()";
    }
}
