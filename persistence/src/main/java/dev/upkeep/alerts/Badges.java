package dev.upkeep.alerts;

import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The application's own column of unviewed alerts. Null in it means zero. */
record Badges(UserSource users, Field<Long> column) {
    private static final Name WRITTEN = DSL.name("written");

    /** The counts whose badge is wrong and was passed over by {@link #write}. */
    static final Condition UNWRITTEN = Counts.VERSION
            .isNotNull()
            .and(Counts.USER.notIn(DSL.select(DSL.field(WRITTEN.append("user_id"), UserIdBinding.TYPE))
                    .from(WRITTEN)));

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
     * The parts of a statement that writes each badge whose row is neither locked nor changed since it was counted. So an
     * increment is never overwritten: one made before the write changes the version, and one made after adds to it.
     */
    List<CommonTableExpression<?>> write(Table<?> counts) {
        Field<UserId> claimedUser = DSL.field(DSL.name("claimed", "user_id"), UserIdBinding.TYPE);
        CommonTableExpression<?> claimed = DSL.name("claimed")
                .asMaterialized(DSL.select(Counts.USER, Counts.UNVIEWED)
                        .from(counts)
                        .join(users.table())
                        .on(users.id().eq(Counts.USER), version().eq(Counts.VERSION))
                        .where(Counts.VERSION.isNotNull())
                        .forNoKeyUpdate()
                        .of(users.table())
                        .skipLocked());
        return List.of(
                claimed,
                WRITTEN.as(DSL.update(users.table())
                        .set(column, fitted(DSL.field(DSL.name("claimed", "unviewed"), Long.class)))
                        .from(claimed)
                        .where(users.id().eq(claimedUser))
                        .returningResult(claimedUser)));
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
