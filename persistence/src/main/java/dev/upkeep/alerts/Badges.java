package dev.upkeep.alerts;

import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The application's own column of unviewed alerts. Null in it means zero. */
record Badges(UserSource users, Field<Long> column) {
    static Optional<Badges> of(UserSource users) {
        return users.unviewedAlerts().map(column -> new Badges(users, column));
    }

    Field<Long> value() {
        return DSL.coalesce(column, DSL.inline(0L));
    }

    /** A total as the column can hold it. */
    Field<Long> fitted(Field<Long> total) {
        boolean small = users.mapped()
                .column(MappingKey.USERS_UNVIEWED_ALERTS)
                .baseType()
                .equals("int2");
        return small ? DSL.least(total, DSL.inline((long) Short.MAX_VALUE)) : total;
    }

    /** The version of the user's row if its badge is not this total, and otherwise null. */
    Field<String> versionIfNot(Field<Long> total) {
        return DSL.when(value().ne(fitted(total)), version());
    }

    /**
     * Writes each badge whose row is neither locked nor changed since it was counted, and returns those users. So an
     * increment is never overwritten: one made before the write changes the version, and one made after adds to it.
     */
    Set<UserId> write(DSLContext tx, List<Count> counts) {
        Field<UserId> claimedUser = DSL.field(DSL.name("claimed", "user_id"), UserIdBinding.TYPE);
        CommonTableExpression<?> claimed = DSL.name("claimed")
                .asMaterialized(DSL.select(Count.USER, Count.UNVIEWED)
                        .from(Count.table(counts, users.idType()))
                        .join(users.table())
                        .on(users.id().eq(Count.USER), version().eq(Count.VERSION))
                        .forNoKeyUpdate()
                        .of(users.table())
                        .skipLocked());
        return tx.with(claimed)
                .update(users.table())
                .set(column, fitted(DSL.field(DSL.name("claimed", "unviewed"), Long.class)))
                .from(claimed)
                .where(users.id().eq(claimedUser))
                .returningResult(claimedUser)
                .fetchSet(claimedUser);
    }

    /** Holds the rows that are free, no more strongly than an update of the badge does. */
    void lock(DSLContext tx, Condition which) {
        tx.selectOne()
                .from(users.table())
                .where(which)
                .forNoKeyUpdate()
                .skipLocked()
                .fetch();
    }

    private Field<String> version() {
        return users.mapped().field("xmin", SQLDataType.OTHER).cast(SQLDataType.CLOB);
    }
}
