package dev.upkeep.mapping;

import dev.upkeep.schema.UserId;
import org.jooq.Field;
import org.jooq.Table;

/** The application's alerts. The summary reads as null when it is not mapped. */
public record AlertSource(MappedTable mapped) {
    public Table<?> table() {
        return mapped.table();
    }

    /** The id as text. */
    public Field<String> id() {
        return mapped.text(MappingKey.ALERTS_ID);
    }

    public Field<UserId> userId() {
        return mapped.userId(MappingKey.ALERTS_USER_ID);
    }

    public TimeColumn createdAt() {
        return mapped.time(MappingKey.ALERTS_CREATED_AT);
    }

    public TimeColumn viewedAt() {
        return mapped.time(MappingKey.ALERTS_VIEWED_AT);
    }

    public Field<String> summary() {
        return mapped.text(MappingKey.ALERTS_SUMMARY);
    }
}
