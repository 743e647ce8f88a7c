package dev.upkeep.status;

import java.util.Locale;

/** A feature's condition in a word. */
public enum Health {
    /** Its table is not mapped, or it is not set up. */
    OFF,
    /** Its results have not been built yet. */
    NEW,
    OK,
    /** It has a warning. */
    WARNING,
    /** It has an error: its results go stale until someone acts. */
    FAILING;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
