package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_TOTALS;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.mapping.IdType;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Counts given users, and writes their totals and badges, in the caller's transaction. */
final class Totals {
    private static final String LOCK = "alert-totals";

    private final DSLContext tx;
    private final UserSource users;
    private final Expiry expiry;

    Totals(DSLContext tx, UserSource users, Expiry expiry) {
        this.tx = tx;
        this.users = users;
        this.expiry = expiry;
    }

    /** Counts the users and settles them. */
    List<UserId> settle(List<UserId> ids) {
        return settle(count(ids));
    }

    /** Returns the users whose badge could not be written, because the application holds their row. */
    List<UserId> settle(Counts counts) {
        AdvisoryLocks.lock(tx, LOCK);
        List<UserId> missed = write(counts);
        if (missed.isEmpty()) {
            return missed;
        }
        // A busy user's row changes between any count and its write, unless it is held while counting.
        Badges.of(users).orElseThrow().lock(tx, users.idType().among(users.id(), missed));
        return write(count(missed));
    }

    private List<UserId> write(Counts counts) {
        CommonTableExpression<?> table = counts.table();
        List<CommonTableExpression<?>> parts = new ArrayList<>(List.of(table, upsert(table), delete(table)));
        Optional<Badges> badges = Badges.of(users);
        badges.ifPresent(column -> parts.addAll(column.write(table)));
        return tx.with(parts)
                .select(Counts.USER)
                .from(table)
                .where(badges.isPresent() ? Badges.UNWRITTEN : DSL.falseCondition())
                .fetch(Counts.USER);
    }

    /** A user who no longer exists counts zero. */
    private Counts count(List<UserId> ids) {
        IdType type = users.idType();
        Field<UserId> asked = DSL.field(DSL.name("asked", "id"), UserIdBinding.TYPE);
        Tallied tallied = new Tallied(expiry, type.among(expiry.alerts().userId(), ids), expiry);
        Field<String> version = Badges.of(users)
                .map(badges -> badges.versionIfNot(Tallied.UNVIEWED))
                .orElse(DSL.castNull(SQLDataType.CLOB));
        return new Counts(DSL.select(asked, Tallied.UNVIEWED, version)
                .from(DSL.table("unnest({0}) as asked (id)", type.array(ids)))
                .leftJoin(users.table())
                .on(users.id().eq(asked))
                .leftJoin(tallied.table())
                .on(Tallied.USER.eq(users.id())));
    }

    private static CommonTableExpression<?> upsert(Table<?> counts) {
        return DSL.name("upserted")
                .as(DSL.insertInto(ALERT_TOTALS, ALERT_TOTALS.USER_ID, ALERT_TOTALS.UNVIEWED)
                        .select(DSL.select(Counts.USER, Counts.UNVIEWED)
                                .from(counts)
                                .where(Counts.UNVIEWED.gt(DSL.inline(0L))))
                        .onConflict(ALERT_TOTALS.USER_ID)
                        .doUpdate()
                        .set(ALERT_TOTALS.UNVIEWED, DSL.excluded(ALERT_TOTALS.UNVIEWED))
                        .where(ALERT_TOTALS.UNVIEWED.ne(DSL.excluded(ALERT_TOTALS.UNVIEWED)))
                        .returningResult(DSL.one()));
    }

    private static CommonTableExpression<?> delete(Table<?> counts) {
        return DSL.name("zeroed")
                .as(DSL.deleteFrom(ALERT_TOTALS)
                        .where(
                                "{0} = any(array({1}))",
                                ALERT_TOTALS.USER_ID,
                                DSL.select(Counts.USER).from(counts).where(Counts.UNVIEWED.eq(DSL.inline(0L))))
                        .returningResult(DSL.one()));
    }
}
