package dev.upkeep.mapping;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Every key of the mapping file. A constant's name is its section and its key. */
public enum MappingKey {
    TIME_ZONE(null, ValueKind.ZONE, true),
    STORED_TIME_ZONE(null, ValueKind.ZONE, false),
    USERS_TABLE(Section.USERS, ValueKind.TABLE, true),
    USERS_ID(Section.USERS, ValueKind.ID_COLUMN, true),
    USERS_NAME(Section.USERS, ValueKind.ANY_COLUMNS, true),
    USERS_EMAIL(Section.USERS, ValueKind.ANY_COLUMN, false),
    USERS_CREATED_AT(Section.USERS, ValueKind.TIME_COLUMN, false),
    USERS_TENANT(Section.USERS, ValueKind.ANY_COLUMN, false),
    USERS_UNVIEWED_ALERTS(Section.USERS, ValueKind.COUNT_COLUMN, false),
    INVOICES_TABLE(Section.INVOICES, ValueKind.TABLE, true),
    INVOICES_ID(Section.INVOICES, ValueKind.ID_COLUMN, true),
    INVOICES_USER_ID(Section.INVOICES, ValueKind.ID_COLUMN, true),
    INVOICES_AMOUNT(Section.INVOICES, ValueKind.AMOUNT_COLUMN, true),
    INVOICES_CREATED_AT(Section.INVOICES, ValueKind.TIME_COLUMN, true),
    INVOICES_CURRENCY(Section.INVOICES, ValueKind.ANY_COLUMN, false),
    INVOICES_DEFAULT_CURRENCY(Section.INVOICES, ValueKind.WORD, false),
    INVOICES_MINOR_UNITS(Section.INVOICES, ValueKind.FLAG, false),
    INVOICES_STATUS(Section.INVOICES, ValueKind.ANY_COLUMN, false),
    INVOICES_COUNTED_STATUSES(Section.INVOICES, ValueKind.WORDS, false),
    EVENTS_TABLE(Section.EVENTS, ValueKind.TABLE, true),
    EVENTS_ID(Section.EVENTS, ValueKind.ID_COLUMN, true),
    EVENTS_USER_ID(Section.EVENTS, ValueKind.ID_COLUMN, true),
    EVENTS_CREATED_AT(Section.EVENTS, ValueKind.TIME_COLUMN, true),
    EVENTS_KIND(Section.EVENTS, ValueKind.ANY_COLUMN, false),
    EVENTS_COUNTED_KINDS(Section.EVENTS, ValueKind.WORDS, false),
    EVENTS_SUMMARY(Section.EVENTS, ValueKind.ANY_COLUMN, false),
    ALERTS_TABLE(Section.ALERTS, ValueKind.TABLE, true),
    ALERTS_ID(Section.ALERTS, ValueKind.ID_COLUMN, true),
    ALERTS_USER_ID(Section.ALERTS, ValueKind.ID_COLUMN, true),
    ALERTS_CREATED_AT(Section.ALERTS, ValueKind.TIME_COLUMN, true),
    ALERTS_VIEWED_AT(Section.ALERTS, ValueKind.TIME_COLUMN, true),
    ALERTS_SUMMARY(Section.ALERTS, ValueKind.ANY_COLUMN, false);

    private final @Nullable Section section;
    private final ValueKind kind;
    private final boolean required;

    MappingKey(@Nullable Section section, ValueKind kind, boolean required) {
        this.section = section;
        this.kind = kind;
        this.required = required;
    }

    /** Null for the keys above the first section. */
    public @Nullable Section section() {
        return section;
    }

    public ValueKind kind() {
        return kind;
    }

    /** Whether its section, when present, must have it. */
    public boolean isRequired() {
        return required;
    }

    /** The key within its section, such as {@code user_id}. */
    public String label() {
        return name().substring(section == null ? 0 : section.name().length() + 1)
                .toLowerCase(Locale.ROOT);
    }

    /** The full key, such as {@code invoices.user_id}. */
    public String path() {
        return section == null ? label() : section.label() + "." + label();
    }
}
