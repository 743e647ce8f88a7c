package dev.upkeep.alerts;

import dev.upkeep.mapping.AlertSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * The unviewed alerts of each user, as a table to left-join.
 *
 * @param earlier a moment at or before the expiry's, for {@link #UNVIEWED_EARLIER}
 */
record Tallied(Expiry expiry, Condition filter, Expiry earlier) {
    static final Field<UserId> USER = DSL.field(DSL.name("tallied", "user_id"), UserIdBinding.TYPE);
    static final Field<Long> UNVIEWED = orZero("unviewed");

    /** Includes the alerts that have expired since the earlier moment. */
    static final Field<Long> UNVIEWED_EARLIER = orZero("earlier");

    Table<?> table() {
        AlertSource alerts = expiry.alerts();
        return DSL.select(
                        alerts.userId().as("user_id"),
                        DSL.count().filterWhere(expiry.counts()).as("unviewed"),
                        DSL.count().as("earlier"))
                .from(alerts.table())
                .where(earlier.counts(), filter)
                .groupBy(alerts.userId())
                .asTable("tallied");
    }

    private static Field<Long> orZero(String column) {
        return DSL.coalesce(DSL.field(DSL.name("tallied", column), Long.class), DSL.inline(0L));
    }
}
