package dev.upkeep.pruning;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import java.time.Duration;

/**
 * The number of rows that the next batch may take.
 *
 * @param wary how many calm batches must pass before it grows again
 * @param strikes failures in a row at the smallest size
 */
public record BatchSize(int rows, int wary, int strikes) {
    public static final BatchSize FIRST = new BatchSize(1_000, 0, 0);

    static final int FLOOR = 10;
    static final int MOST_STRIKES = 10;
    private static final int CEILING = 50_000;
    private static final int CALM_BATCHES = 3;
    private static final double MOST_GROWTH = 1.5;

    /** Steers towards the target. A batch that was far from full says nothing about a larger one. */
    public BatchSize after(int taken, Duration took, int targetMillis) {
        boolean mayGrow = wary == 0 && (taken >= rows / 2 || rows < FIRST.rows());
        double fit = targetMillis * 1e6 / Math.max(1, took.toNanos());
        double factor = Math.max(0.5, Math.min(fit, mayGrow ? MOST_GROWTH : 1));
        return new BatchSize(bounded(rows * factor), Math.max(0, wary - 1), 0);
    }

    /** Gives way after a conflict, and fails the run once even the smallest batch keeps losing. */
    public BatchSize halved(SqlFailure failure) {
        if (strikes >= MOST_STRIKES) {
            throw new UpkeepException("The run cannot advance: even batches of " + FLOOR + " rows end in a "
                    + Outcome.of(failure).label()
                    + ". Look for a long transaction, a slow trigger or a foreign key without an index.");
        }
        return new BatchSize(bounded(rows / 2.0), CALM_BATCHES, rows <= FLOOR ? strikes + 1 : 0);
    }

    public BatchSize atMost(int most) {
        return new BatchSize(Math.min(rows, most), wary, strikes);
    }

    private static int bounded(double rows) {
        return (int) Math.max(FLOOR, Math.min(CEILING, rows));
    }
}
