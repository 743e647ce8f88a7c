package dev.upkeep.pruning;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a prune stands. A job keeps it in its checkpoint.
 *
 * @param rounds the walks still to make, the current one first; null before the first step
 * @param expected how many rows the run should delete in all; zero has them estimated
 * @param since when this process took the run up, which starts the time budget
 * @param waitingSince when it began to wait for locked rows
 */
public record PruneState(
        PruneLimits limits,
        @Nullable List<Round> rounds,
        BatchSize size,
        long deleted,
        long expected,
        @Nullable Instant since,
        @Nullable Instant waitingSince) {
    public static PruneState start(PruneLimits limits, long expected) {
        return new PruneState(limits, null, BatchSize.FIRST, 0, expected, null, null);
    }

    /** For {@link Job#resumed}: the time budget and the wait for locked rows begin anew. */
    public PruneState resumed() {
        return new PruneState(limits, rounds, new BatchSize(size.rows(), 0, 0), deleted, expected, null, null);
    }

    /** Whether a stop was for locked rows, and not for the time budget. */
    public boolean outwaitedAt(Instant now) {
        return waitingSince != null && Duration.between(waitingSince, now).compareTo(Pruner.LONGEST_WAIT) >= 0;
    }

    List<Round> ahead() {
        return rounds == null ? List.of() : rounds;
    }

    int batchRows() {
        return limits.cap(size.rows());
    }

    boolean outOfTimeAt(Instant now) {
        return limits.budgetSeconds() > 0 && since != null && !now.isBefore(since.plusSeconds(limits.budgetSeconds()));
    }

    PruneState planned(List<Round> first, long estimate) {
        return new PruneState(limits, first, size, deleted, expected > 0 ? expected : estimate, since, waitingSince);
    }

    PruneState runningAt(Instant now) {
        return since == null ? new PruneState(limits, rounds, size, deleted, expected, now, waitingSince) : this;
    }

    PruneState waitingAt(Instant now) {
        return waitingSince == null ? new PruneState(limits, rounds, size, deleted, expected, since, now) : this;
    }

    PruneState with(BatchSize next, int newlyDeleted) {
        return new PruneState(limits, rounds, next, deleted + newlyDeleted, expected, since, waitingSince);
    }

    /** Replaces the current round. */
    PruneState in(Round current) {
        return withRounds(Stream.concat(Stream.of(current), ahead().stream().skip(1)));
    }

    /** Ends the current round. If another must follow it, that waits behind the other passes. */
    PruneState past(Round current) {
        return withRounds(Stream.concat(ahead().stream().skip(1), current.following().stream()));
    }

    private PruneState withRounds(Stream<Round> next) {
        return new PruneState(limits, next.toList(), size, deleted, expected, since, waitingSince);
    }
}
