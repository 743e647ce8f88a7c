package dev.upkeep.pruning;

import java.util.Locale;

/** What made a run wait. */
public enum Throttle {
    NONE,
    REPLICA_LAG,
    RATE_CAP,
    TIME_BUDGET,
    LOCKED_ROWS;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
