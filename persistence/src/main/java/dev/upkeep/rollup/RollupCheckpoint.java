package dev.upkeep.rollup;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a rollup's run has come, and its record in the history.
 *
 * @param began when the fence was raised: the run counts every row committed before then
 * @param from the cursor before the run; null for a first build
 * @param to the key that the cursor moves to
 * @param waitedFor the writers that outlasted the wait; empty when none did
 */
public record RollupCheckpoint(
        Phase phase,
        @Nullable Instant began,
        @Nullable Instant from,
        @Nullable Instant to,
        long rows,
        long corrections,
        long expected,
        String waitedFor) {

    /** The phases, in order. */
    public enum Phase {
        FENCE,
        WAIT,
        FOLD,
        SETTLE
    }

    static final RollupCheckpoint START = new RollupCheckpoint(Phase.FENCE, null, null, null, 0, 0, 0, "");

    RollupCheckpoint in(Phase next) {
        return new RollupCheckpoint(next, began, from, to, rows, corrections, expected, waitedFor);
    }

    RollupCheckpoint fenced(Instant now, @Nullable Instant position) {
        return new RollupCheckpoint(
                Phase.WAIT,
                now,
                began == null || position == null ? position : from,
                to,
                rows,
                corrections,
                expected,
                "");
    }

    RollupCheckpoint aimed(Instant target, long remaining, String writers) {
        return new RollupCheckpoint(Phase.FOLD, began, from, target, rows, corrections, rows + remaining, writers);
    }

    RollupCheckpoint plus(Fold.Outcome step) {
        return new RollupCheckpoint(
                phase, began, from, to, rows + step.rows(), corrections + step.corrections(), expected, waitedFor);
    }
}
