package dev.upkeep.pruning;

import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What one batch did.
 *
 * @param size the most rows that it was allowed
 * @param delay how long the run rested after it
 */
public record Batch(
        String phase, Outcome outcome, Throttle throttle, int size, Tally tally, Duration took, Duration delay) {
    /**
     * The rows of a batch.
     *
     * @param skipped rows that it left because the application had locked or changed them
     */
    public record Tally(
            int rows,
            int users,
            int skipped,
            @Nullable Instant oldest,
            @Nullable Instant newest) {
        public static final Tally NONE = new Tally(0, 0, 0, null, null);
    }

    /** A batch as the log holds it, numbered from 1 within its run. */
    public record Logged(int number, Instant at, Batch batch) {}

    public static Batch held(String phase, Throttle throttle, int size, Duration delay) {
        return new Batch(phase, Outcome.HELD, throttle, size, Tally.NONE, Duration.ZERO, delay);
    }

    public static Batch rolledBack(String phase, SqlFailure failure, int size, Duration delay) {
        return new Batch(phase, Outcome.of(failure), Throttle.NONE, size, Tally.NONE, Duration.ZERO, delay);
    }
}
