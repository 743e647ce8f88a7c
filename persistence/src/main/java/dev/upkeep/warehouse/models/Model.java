package dev.upkeep.warehouse.models;

import java.util.Locale;

/** The tables that are copied to ClickHouse. */
public enum Model {
    USERS,
    INVOICES,
    /** The calendar's days as counted from events. */
    CONTRIBUTIONS,
    /** The calendar's days as applications recorded them directly. */
    RECORDED_CONTRIBUTIONS;

    /** Its name in ClickHouse, and in Upkeep's state. */
    public String table() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name in a sentence. */
    public String label() {
        return table().replace('_', ' ');
    }

    /** The key's columns as ClickHouse names them. */
    public String keyNames() {
        return isDaily() ? "user_id, day" : "id";
    }

    /** Whether a row is a user's day, and not something with an id. */
    boolean isDaily() {
        return this == CONTRIBUTIONS || this == RECORDED_CONTRIBUTIONS;
    }

    static Model of(String table) {
        return valueOf(table.toUpperCase(Locale.ROOT));
    }
}
