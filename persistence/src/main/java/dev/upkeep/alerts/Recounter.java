package dev.upkeep.alerts;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.BatchLog;
import dev.upkeep.pruning.BatchSize;
import dev.upkeep.pruning.Outcome;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.pruning.Pruner;
import dev.upkeep.pruning.ReplicaLag;
import dev.upkeep.pruning.Throttle;
import dev.upkeep.schema.UserId;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jooq.DSLContext;

/** One step of a recount, for the prune's last phase and for the recount job. */
final class Recounter {
    private static final String LOCK = "alert-recount-step";
    private static final Duration WAIT = Duration.ofSeconds(1);

    private static final int FEW_USERS = 1_000;
    private static final int MOST_USERS = 5_000;

    private final DSLContext tx;
    private final long run;
    private final PendingRecounts pending;

    Recounter(DSLContext tx, long run) {
        this.tx = tx;
        this.run = run;
        pending = new PendingRecounts(tx);
    }

    /** From one to five seconds, so that two writers who collided do not meet again. */
    static Duration randomDelay() {
        return Duration.ofMillis(ThreadLocalRandom.current().nextLong(1_000, 5_001));
    }

    /** Done when nobody is pending. It stops when the application has held all who are left for a minute. */
    Step<RecountState> step(RecountState state, UserSource users, Expiry expiry, PruneLimits limits) {
        if (!AdvisoryLocks.tryLock(tx, LOCK)) {
            return new Step.Continue<>(state, state.progress("Waiting for another recount."), WAIT);
        }
        if (!pending.exist()) {
            return new Step.Done<>(
                    state,
                    state.progress(String.format(Locale.ROOT, "Corrected the totals of %,d users.", state.done())));
        }
        ReplicaLag lag = ReplicaLag.read(tx);
        if (lag.exceeds(limits)) {
            log(Batch.held(
                    PruneAlerts.RECOUNT, Throttle.REPLICA_LAG, state.size().rows(), WAIT));
            return new Step.Continue<>(state, state.progress(lag.describe(limits)), WAIT);
        }
        return pending.includeEveryone() ? census(state, users, expiry) : batch(state, users, expiry, limits);
    }

    Step<RecountState> recover(RecountState state, SqlFailure failure) {
        Duration delay = randomDelay();
        RecountState next = new RecountState(state.size().halved(failure), state.done(), state.total(), null);
        Batch batch =
                Batch.rolledBack(PruneAlerts.RECOUNT, failure, state.size().rows(), delay);
        log(batch);
        return new Step.Continue<>(
                next, next.progress("Gave way after a " + batch.outcome().label() + "."), delay);
    }

    private Step<RecountState> census(RecountState state, UserSource users, Expiry expiry) {
        Census.prepare(tx);
        pending.replaceBy(Census.wrong(users, expiry, expiry));
        new StoredSettings(tx).noteCount(expiry);
        RecountState next = new RecountState(state.size(), state.done(), state.done() + pending.size(), null);
        return new Step.Continue<>(next, next.progress(""));
    }

    private Step<RecountState> batch(RecountState state, UserSource users, Expiry expiry, PruneLimits limits) {
        long began = System.nanoTime();
        Instant now = DatabaseClock.now(tx);
        Database.setLocal(tx, "statement_timeout", "30s");
        PendingRecounts.Next rows = pending.next(state.size().rows(), now);
        Totals totals = new Totals(tx, users, expiry);
        int taken = rows.users();
        List<UserId> locked;
        if (rows.counted() && new StoredSettings(tx).countedAt(expiry.alerts()).isPresent()) {
            locked = totals.settle(pending.counts(rows, users.idType()));
        } else {
            List<UserId> ids = pending.users(rows, state.size().rows(), users.idType());
            taken = ids.size();
            locked = totals.settle(ids);
        }
        pending.remove(rows);
        pending.add(locked);
        Duration took = Duration.ofNanos(System.nanoTime() - began);

        int settled = taken - locked.size();
        if (settled == 0 && !locked.isEmpty()) {
            return awaitLocked(state, now);
        }
        Batch.Tally tally = new Batch.Tally(0, settled, locked.size(), null, null);
        log(new Batch(
                PruneAlerts.RECOUNT,
                Outcome.COMMITTED,
                Throttle.NONE,
                state.size().rows(),
                tally,
                took,
                Duration.ZERO));
        BatchSize size =
                state.size().after(taken, took, limits.targetMillis(tx)).atMost(mostUsers(state));
        long done = state.done() + settled;
        RecountState next = new RecountState(size, done, done + pending.size(), null);
        return new Step.Continue<>(next, next.progress(""));
    }

    /** The application waits for the users of a step, so a step holds about a hundredth of them. */
    private static int mostUsers(RecountState state) {
        return (int) Math.max(FEW_USERS, Math.min(MOST_USERS, state.total() / 100));
    }

    private Step<RecountState> awaitLocked(RecountState state, Instant now) {
        Instant since = Objects.requireNonNullElse(state.stuckSince(), now);
        String users = String.format(Locale.ROOT, "%,d users that the application has locked", pending.size());
        log(Batch.held(PruneAlerts.RECOUNT, Throttle.LOCKED_ROWS, state.size().rows(), WAIT));
        if (Duration.between(since, now).compareTo(Pruner.LONGEST_WAIT) >= 0) {
            RecountState next = new RecountState(state.size(), state.done(), state.total(), null);
            return new Step.Stop<>(next, next.progress("Left " + users + "; they stay pending."));
        }
        RecountState next = new RecountState(state.size(), state.done(), state.total(), since);
        return new Step.Continue<>(next, next.progress("Waiting for " + users + "."), WAIT);
    }

    private void log(Batch batch) {
        new BatchLog(tx).add(run, batch);
    }
}
