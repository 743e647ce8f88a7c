package dev.upkeep.pruning;

import dev.upkeep.database.BadInputException;
import java.time.Duration;
import java.util.Locale;
import org.jooq.DSLContext;

/**
 * How gently a prune runs. Zero turns any of the last three off.
 *
 * @param batchMillis the length of transaction that the batch size steers towards
 * @param budgetSeconds how long the run deletes before it stops as resumable
 */
public record PruneLimits(int batchMillis, int rowsPerSecond, int replicaLagSeconds, int budgetSeconds) {
    public static final int LEAST_BATCH_MILLIS = 10;
    public static final int MOST_BATCH_MILLIS = 5_000;
    public static final int MOST_ROWS_PER_SECOND = 10_000_000;
    public static final int MOST_SECONDS = 604_800;
    public static final PruneLimits DEFAULT = new PruneLimits(100, 0, 30, 0);

    public PruneLimits {
        require("The batch time", batchMillis, LEAST_BATCH_MILLIS, MOST_BATCH_MILLIS, "milliseconds");
        require("The rate cap", rowsPerSecond, 0, MOST_ROWS_PER_SECOND, "rows a second");
        require("The replica lag limit", replicaLagSeconds, 0, MOST_SECONDS, "seconds");
        require("The time budget", budgetSeconds, 0, MOST_SECONDS, "seconds");
    }

    /** A capped batch holds at most a quarter of a second's rows, so that the rate is even. */
    int cap(int size) {
        return rowsPerSecond == 0 ? size : Math.min(size, Math.max(1, rowsPerSecond / 4));
    }

    /** How long to rest after a batch to stay under the rate cap. */
    Duration restAfter(int rows, Duration took) {
        long millis = rowsPerSecond == 0 ? 0 : rows * 1000L / rowsPerSecond - took.toMillis();
        return Duration.ofMillis(Math.max(0, millis));
    }

    /** The time to steer towards. Over a slow link it is longer, since no smaller batch would make up for the link. */
    public int targetMillis(DSLContext sql) {
        long began = System.nanoTime();
        sql.execute("select");
        long roundTrip = Duration.ofNanos(System.nanoTime() - began).toMillis();
        return (int) Math.max(batchMillis, Math.min(1_000, 12 * roundTrip));
    }

    long timeoutMillis() {
        return Math.max(2_000, batchMillis * 10L);
    }

    private static void require(String what, int value, int least, int most, String unit) {
        if (value < least || value > most) {
            throw new BadInputException(String.format(
                    Locale.ROOT, "%s must be from %,d to %,d %s, not %d.", what, least, most, unit, value));
        }
    }
}
