package dev.upkeep.warehouse.models;

import java.util.Locale;

/** The tables that are copied to ClickHouse. */
public enum Model {
    USERS,
    INVOICES,
    DAILY_CONTRIBUTIONS;

    /** Its name in ClickHouse, and in Upkeep's state. */
    public String table() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name in a sentence. */
    public String label() {
        return table().replace('_', ' ');
    }

    static Model of(String table) {
        return valueOf(table.toUpperCase(Locale.ROOT));
    }
}
