package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.USER_ENTRIES;

import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** A condition on an entry's keys, as the text of a {@code tsquery}. The empty one asks for nothing. */
record KeyQuery(String text) {
    static final KeyQuery NONE = new KeyQuery("");

    /** jOOQ has no type for a {@code tsvector}, and deprecates the field that it generates for one. */
    private static final Field<?> KEYS =
            DSL.field(USER_ENTRIES.getQualifiedName().append("keys"));

    static KeyQuery all(Stream<KeyQuery> queries) {
        return queries.reduce(NONE, KeyQuery::and);
    }

    KeyQuery and(KeyQuery other) {
        return join("&", other);
    }

    KeyQuery or(KeyQuery other) {
        return join("|", other);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    Condition condition() {
        return isEmpty() ? DSL.trueCondition() : DSL.condition("{0} @@ {1}::tsquery", KEYS, DSL.val(text));
    }

    /** The same condition, checked on each entry that others let through instead of being looked up in the index. */
    Condition filter() {
        return DSL.condition("ts_match_vq({0}, {1}::tsquery)", KEYS, DSL.val(text));
    }

    private KeyQuery join(String operator, KeyQuery other) {
        if (isEmpty() || equals(other)) {
            return other;
        }
        return other.isEmpty() ? this : new KeyQuery("(" + text + operator + other.text + ")");
    }
}
