package dev.upkeep.pruning;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** One step of a prune, in the job's transaction. Give it the same passes, in the same order, at every step. */
public final class Pruner {
    /** How long a run waits for what the application has locked before it stops as resumable. */
    public static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    private static final Duration BACK_OFF = Duration.ofSeconds(1);

    private final DSLContext tx;
    private final long run;
    private final List<Pass> passes;
    private final Consumer<Affected> affected;
    private final @Nullable Archive archive;

    public Pruner(DSLContext tx, long run, List<Pass> passes) {
        this(tx, run, passes, users -> {}, null);
    }

    /** Also tells the users of each batch to the consumer, and copies its rows to the archive if there is one. */
    public Pruner(DSLContext tx, long run, List<Pass> passes, Consumer<Affected> affected, @Nullable Archive archive) {
        this.tx = tx;
        this.run = run;
        this.passes = passes;
        this.affected = affected;
        this.archive = archive;
    }

    /** For {@link Job#step}: deletes a batch, waits for a throttle, stops as resumable, or is done. */
    public Step<PruneState> step(PruneState from) {
        return step(from, ReplicaLag.read(tx));
    }

    /** For {@link Job#recover}: halves the batch and tries again a second later. */
    public Step<PruneState> recover(PruneState from, SqlFailure failure) {
        return recover(from, failure, BACK_OFF);
    }

    public Step<PruneState> recover(PruneState from, SqlFailure failure, Duration delay) {
        PruneState next = from.with(from.size().atMost(from.batchRows()).halved(failure), 0);
        if (failure == SqlFailure.STATEMENT_TIMEOUT
                && from.size().wary() > 0
                && !from.ahead().isEmpty()) {
            // An index may lead through any number of rows that stay. A walk by pages reads a bounded number.
            Round round = from.ahead().get(0);
            next = round.walk() instanceof TimeWalk ? next.in(round.at(PageWalk.START)) : next;
        }
        new BatchLog(tx).add(run, Batch.rolledBack(phase(from), failure, from.batchRows(), delay));
        String message = String.format(
                Locale.ROOT,
                "Gave way after a %s; the next batch takes %,d rows.",
                Outcome.of(failure).label(),
                next.batchRows());
        return new Step.Continue<>(next, progress(next, message), delay);
    }

    Step<PruneState> step(PruneState from, ReplicaLag lag) {
        Instant now = DatabaseClock.now(tx);
        PruneState state = (from.rounds() == null ? plan(from) : from).runningAt(now);
        if (state.ahead().isEmpty()) {
            String message = String.format(Locale.ROOT, "Deleted %,d rows.", state.deleted());
            return new Step.Done<>(state, new Progress(phase(state), state.deleted(), state.deleted(), message));
        }
        if (state.outOfTimeAt(now)) {
            return stop(
                    state,
                    Throttle.TIME_BUDGET,
                    String.format(
                            Locale.ROOT,
                            "Stopped by the time budget of %,d s",
                            state.limits().budgetSeconds()));
        }
        if (lag.exceeds(state.limits())) {
            return hold(state, Throttle.REPLICA_LAG, BACK_OFF, lag.describe(state.limits()));
        }
        return batch(state, now, lag.hidden() && state.limits().replicaLagSeconds() > 0 ? ReplicaLag.HIDDEN : "");
    }

    private PruneState plan(PruneState state) {
        Estimates estimates = new Estimates(tx);
        List<Round> rounds = IntStream.range(0, passes.size())
                .mapToObj(pass -> new Round(pass, estimates.cheapestWalk(passes.get(pass)), true, 0, null))
                .toList();
        return state.planned(
                rounds, passes.stream().mapToLong(estimates::expired).sum());
    }

    private Step<PruneState> batch(PruneState state, Instant now, String note) {
        Round round = state.ahead().get(0);
        Pass pass = passes.get(round.pass());
        int size = state.batchRows();

        Database.setLocal(tx, "statement_timeout", Long.toString(state.limits().timeoutMillis()));
        Layout layout = Layout.of(tx, pass);
        long began = System.nanoTime();
        Deletion.Result result = delete(pass, layout, round.walk(), size);
        Duration took = Duration.ofNanos(System.nanoTime() - began);

        Batch.Tally tally = result.tally();
        Duration rest = state.limits().restAfter(tally.rows(), took);
        Throttle throttle = rest.isZero() ? Throttle.NONE : Throttle.RATE_CAP;
        if (tally.rows() > 0 || (tally.skipped() > 0 && round.first())) {
            new BatchLog(tx).add(run, new Batch(pass.name(), Outcome.COMMITTED, throttle, size, tally, took, rest));
        }
        Round noted = round.noting(tally.skipped());
        Optional<Walk> onward = round.walk().after(result.reach(), layout, size);
        PruneState next = onward.map(walk -> state.in(noted.at(walk)))
                .orElseGet(() -> state.past(noted))
                .with(
                        state.size()
                                .after(
                                        result.reach().seen(),
                                        took,
                                        state.limits().targetMillis(tx)),
                        tally.rows());
        if (onward.isEmpty() && !round.first() && noted.skipped() > 0) {
            return awaitLocked(next.waitingAt(now), now, noted.skipped());
        }
        String message = rest.isZero()
                ? note
                : String.format(
                        Locale.ROOT,
                        "Held by the cap of %,d rows a second.",
                        state.limits().rowsPerSecond());
        return new Step.Continue<>(next, progress(next, message), rest);
    }

    private Deletion.Result delete(Pass pass, Layout layout, Walk walk, int size) {
        // Stale statistics must not turn a short stretch of the walk into a read of the whole table.
        Database.setLocal(tx, walk instanceof TimeWalk ? "enable_sort" : "max_parallel_workers_per_gather", "0");
        Deletion deletion = new Deletion(tx, pass, layout);
        Deletion.Result result = archive == null
                ? deletion.run(walk, size)
                : archive.write(
                        new BatchLog(tx).nextNumber(run),
                        pass.mapped().catalog(),
                        sink -> deletion.run(walk, size, new RowCopy(tx, pass.mapped()).json(), sink));
        if (result.users().count() > 0) {
            affected.accept(result.users());
        }
        return result;
    }

    /** Each return may read the table again, so the pauses between them lengthen. */
    private Step<PruneState> awaitLocked(PruneState state, Instant now, long locked) {
        if (state.outwaitedAt(now)) {
            return stop(
                    state,
                    Throttle.LOCKED_ROWS,
                    String.format(
                            Locale.ROOT,
                            "Stopped: the application has kept %,d expired rows locked, or a trigger keeps them, for a minute",
                            locked));
        }
        long waited = Duration.between(Objects.requireNonNull(state.waitingSince()), now)
                .toMillis();
        Duration delay = BACK_OFF.plusMillis(Math.min(4_000, waited / 4));
        return hold(
                state,
                Throttle.LOCKED_ROWS,
                delay,
                String.format(Locale.ROOT, "Waiting for %,d rows that the application has locked.", locked));
    }

    private Step<PruneState> hold(PruneState state, Throttle throttle, Duration delay, String message) {
        new BatchLog(tx).add(run, Batch.held(phase(state), throttle, state.batchRows(), delay));
        return new Step.Continue<>(state, progress(state, message), delay);
    }

    private Step<PruneState> stop(PruneState state, Throttle throttle, String reason) {
        new BatchLog(tx).add(run, Batch.held(phase(state), throttle, state.batchRows(), Duration.ZERO));
        return new Step.Stop<>(state, progress(state, reason + "; run it again to go on."));
    }

    private Progress progress(PruneState state, String message) {
        return new Progress(phase(state), state.deleted(), Math.max(state.expected(), state.deleted()), message);
    }

    /** Phases only move forward: returns to earlier passes belong to the last. */
    private String phase(PruneState state) {
        if (passes.isEmpty()) {
            return "";
        }
        int untouched = state.rounds() == null ? 0 : passes.size() - 1;
        return passes.get(state.ahead().stream()
                        .filter(Round::first)
                        .findFirst()
                        .map(Round::pass)
                        .orElse(untouched))
                .name();
    }
}
