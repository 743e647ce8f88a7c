package dev.upkeep.mapping;

import dev.upkeep.schema.UserId;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;

/** The application's events. Optional columns read as null when they are not mapped. */
public record EventSource(MappedTable mapped) {
    public Table<?> table() {
        return mapped.table();
    }

    /** The id as text. */
    public Field<String> id() {
        return mapped.text(MappingKey.EVENTS_ID);
    }

    public Field<UserId> userId() {
        return mapped.userId(MappingKey.EVENTS_USER_ID);
    }

    public TimeColumn createdAt() {
        return mapped.time(MappingKey.EVENTS_CREATED_AT);
    }

    public Field<String> kind() {
        return mapped.text(MappingKey.EVENTS_KIND);
    }

    public Field<String> summary() {
        return mapped.text(MappingKey.EVENTS_SUMMARY);
    }

    /** Takes the kind as an argument, so that it serves logged copies too. */
    public Condition counts(Field<String> kind) {
        return mapped.isListed(kind, MappingKey.EVENTS_COUNTED_KINDS);
    }
}
