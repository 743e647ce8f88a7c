package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_TOTALS;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record5;
import org.jooq.SelectConditionStep;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Compares every user's total and badge with a count of their alerts, in one statement and so in one snapshot. */
final class Census {
    private Census() {}

    /**
     * The users who are wrong, as the columns user_id, unviewed, version, total and badge. A figure may still include
     * alerts that have expired since the earlier moment.
     */
    static SelectConditionStep<Record5<UserId, Long, String, Long, Long>> wrong(
            UserSource users, Expiry expiry, Expiry earlier) {
        Optional<Badges> badges = Badges.of(users);
        Field<Long> total = DSL.coalesce(ALERT_TOTALS.UNVIEWED, DSL.inline(0L));
        Condition wrongBadge = badges.map(column -> column.value()
                        .notBetween(column.fitted(Tallied.UNVIEWED), column.fitted(Tallied.UNVIEWED_EARLIER)))
                .orElse(DSL.falseCondition());
        return DSL.select(
                        DSL.coalesce(users.idType().cast(users.id()), ALERT_TOTALS.USER_ID)
                                .as("user_id"),
                        Tallied.UNVIEWED.as("unviewed"),
                        badges.map(column -> column.versionIfNot(Tallied.UNVIEWED))
                                .orElse(DSL.castNull(SQLDataType.CLOB))
                                .as("version"),
                        total.as("total"),
                        badges.map(Badges::value)
                                .orElse(DSL.castNull(Long.class))
                                .as("badge"))
                .from(users.table()
                        .leftJoin(new Tallied(expiry, DSL.noCondition(), earlier).table())
                        .on(Tallied.USER.eq(users.id()))
                        .fullJoin(ALERT_TOTALS)
                        .on(ALERT_TOTALS.USER_ID.eq(users.id())))
                .where(total.notBetween(Tallied.UNVIEWED, Tallied.UNVIEWED_EARLIER)
                        .or(wrongBadge));
    }

    /** Lets the count of a million users stay in memory on the server. */
    static void prepare(DSLContext tx) {
        Database.setLocal(tx, "work_mem", "64MB");
    }
}
