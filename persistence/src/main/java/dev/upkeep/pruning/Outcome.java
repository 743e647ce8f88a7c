package dev.upkeep.pruning;

import dev.upkeep.database.SqlFailure;
import java.util.Locale;

/** How a batch ended. */
public enum Outcome {
    COMMITTED,
    /** It did not run, because a throttle held it. */
    HELD,
    DEADLOCK,
    LOCK_TIMEOUT,
    STATEMENT_TIMEOUT;

    static Outcome of(SqlFailure failure) {
        return switch (failure) {
            case LOCK_TIMEOUT -> LOCK_TIMEOUT;
            case STATEMENT_TIMEOUT -> STATEMENT_TIMEOUT;
            default -> DEADLOCK;
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public boolean isRolledBack() {
        return this != COMMITTED && this != HELD;
    }
}
