package dev.upkeep.mapping;

import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The type of Upkeep's own user id columns, which follows the application's. */
public enum IdType {
    BIGINT,
    UUID,
    TEXT;

    static IdType of(ColumnType type) {
        return switch (type) {
            case INTEGER -> BIGINT;
            case UUID -> UUID;
            default -> TEXT;
        };
    }

    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The id that the text spells, if it can be one of this type. */
    public Optional<UserId> parse(String typed) {
        try {
            return Optional.of(new UserId(
                            switch (this) {
                                case BIGINT -> Long.toString(Long.parseLong(typed.strip()));
                                case UUID ->
                                    java.util.UUID.fromString(typed.strip()).toString();
                                case TEXT -> typed;
                            }))
                    .filter(id -> id.text().indexOf('\0') < 0);
        } catch (IllegalArgumentException notAnId) {
            return Optional.empty();
        }
    }

    /** An id in this type. Unlike a bare value, it can be selected, and can meet a narrower integer column. */
    public Field<UserId> value(UserId id) {
        return cast(DSL.val(id, UserIdBinding.TYPE));
    }

    public Field<UserId> cast(Field<?> field) {
        return DSL.field("cast({0} as " + sqlName() + ")", UserIdBinding.TYPE, field);
    }

    /** Whether the field is one of the ids. As a join it stays linear without an index, which {@code any} does not. */
    public Condition among(Field<UserId> field, Collection<UserId> ids) {
        return DSL.condition("{0} in (select unnest({1}))", field, array(ids));
    }

    /** Ids as one array value, for {@code unnest}. */
    public Field<UserId[]> array(Collection<UserId> ids) {
        // Sent as one untyped literal, which the planner sees as a constant whose length it knows.
        String literal = ids.stream()
                .map(id -> '"' + id.text().replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                .collect(Collectors.joining(",", "{", "}"));
        return DSL.field(
                "{0}::" + sqlName() + "[]",
                SQLDataType.CLOB
                        .array()
                        .asConvertedDataType(new UserIdBinding().converter().forArrays()),
                DSL.val(new UserId(literal), UserIdBinding.TYPE));
    }
}
