package dev.upkeep.access;

import java.util.Locale;

/** What a granted role may do. */
public enum Level {
    /** Reads the screens, and of the application's tables only the mapped columns. */
    VIEWER,
    /** Also runs jobs and changes settings. */
    ADMIN,
    /** Reads the published reports of some tenants, and nothing else. */
    REPORTER;

    /** The name in commands and in the database. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Level of(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }
}
