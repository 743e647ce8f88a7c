package dev.upkeep.alerts;

import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import org.jooq.CommonTableExpression;
import org.jooq.Field;
import org.jooq.Record3;
import org.jooq.Select;
import org.jooq.impl.DSL;

/**
 * Users' right totals, as one snapshot saw them. They stay in the server.
 *
 * @param select each user, their total, and the version of their row in that snapshot, which is null when the badge
 *     needs no change
 */
record Counts(Select<Record3<UserId, Long, String>> select) {
    static final Field<UserId> USER = DSL.field(DSL.name("counts", "user_id"), UserIdBinding.TYPE);
    static final Field<Long> UNVIEWED = DSL.field(DSL.name("counts", "unviewed"), Long.class);
    static final Field<String> VERSION = DSL.field(DSL.name("counts", "version"), String.class);

    CommonTableExpression<?> table() {
        return DSL.name("counts")
                .fields(USER.getName(), UNVIEWED.getName(), VERSION.getName())
                .asMaterialized(select);
    }
}
