package dev.upkeep.mapping;

import dev.upkeep.database.BadInputException;
import dev.upkeep.schema.UserId;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The application's users. Optional columns read as null when they are not mapped. */
public record UserSource(MappedTable mapped) {
    public Table<?> table() {
        return mapped.table();
    }

    public Field<UserId> id() {
        return mapped.userId(MappingKey.USERS_ID);
    }

    public IdType idType() {
        return IdType.of(mapped.column(MappingKey.USERS_ID).type());
    }

    public Condition is(UserId user) {
        return id().eq(idType().value(user));
    }

    /** The name columns joined by spaces; never null. */
    public Field<String> name() {
        List<Field<String>> parts = mapped.mapping().list(MappingKey.USERS_NAME).stream()
                .map(column -> DSL.nullif(mapped.text(column), DSL.inline("")))
                .toList();
        return DSL.field("concat_ws(' ', {0})", SQLDataType.CLOB, DSL.list(parts));
    }

    public Field<String> email() {
        return mapped.text(MappingKey.USERS_EMAIL);
    }

    public Field<String> tenant() {
        return mapped.text(MappingKey.USERS_TENANT);
    }

    public Optional<TimeColumn> createdAt() {
        return mapped.mapping()
                .find(MappingKey.USERS_CREATED_AT)
                .map(column -> mapped.time(MappingKey.USERS_CREATED_AT));
    }

    public Optional<Field<Long>> unviewedAlerts() {
        return mapped.mapping()
                .find(MappingKey.USERS_UNVIEWED_ALERTS)
                .map(column -> mapped.field(column, SQLDataType.BIGINT));
    }

    /** The user whose id was typed, who must exist. */
    public UserId require(DSLContext sql, String typed) {
        return idType().parse(typed)
                .filter(user -> sql.fetchExists(DSL.selectOne().from(table()).where(is(user))))
                .orElseThrow(() -> new BadInputException(
                        "No user has the id \"" + typed + "\"; find it with `upkeep users search`."));
    }
}
