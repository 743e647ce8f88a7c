package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.RECORDED_CONTRIBUTIONS;

import dev.upkeep.export.RowWriter;
import dev.upkeep.mapping.EventSource;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.tables.Contributions;
import java.time.LocalDate;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record3;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Signed amounts by user and day. Every sum in this package is a union of them. */
record Entries(Select<Record3<UserId, LocalDate, Long>> select) {
    static final String NAME = "entries";
    private static final Contributions SHAPE = CONTRIBUTIONS.as(NAME);

    static final Field<UserId> USER = SHAPE.USER_ID;
    static final Field<LocalDate> DAY = SHAPE.DAY;
    static final Field<Long> AMOUNT = SHAPE.COUNTED;
    static final Field<Long> SUM = DSL.sum(AMOUNT).cast(SQLDataType.BIGINT);

    /** The day as PostgreSQL prints it, which no JVM zone or calendar can shift. */
    static final Field<String> DAY_TEXT = DAY.cast(SQLDataType.CLOB);

    static Entries of(Field<UserId> user, Field<LocalDate> day, Field<Long> amount, Table<?> from, Condition where) {
        return new Entries(DSL.select(user.as(USER.getName()), day.as(DAY.getName()), amount.as(AMOUNT.getName()))
                .from(from)
                .where(where));
    }

    /** A table that has the columns of the counted days. */
    static Entries in(Table<?> table) {
        return of(USER, DAY, AMOUNT, table.as(NAME), DSL.noCondition());
    }

    static Entries counted() {
        return in(CONTRIBUTIONS);
    }

    static Entries recorded() {
        return of(
                RECORDED_CONTRIBUTIONS.USER_ID,
                RECORDED_CONTRIBUTIONS.DAY,
                RECORDED_CONTRIBUTIONS.RECORDED,
                RECORDED_CONTRIBUTIONS,
                DSL.noCondition());
    }

    /** Signed events, shaped as {@link Feed} describes. Those without a user or a finite time have no day. */
    static Entries events(Table<?> changes, EventSource source, CountingRule rule, Condition where) {
        return of(
                Feed.EVENT.USER_ID,
                rule.time(source).over(Feed.EVENT.AT).day(),
                Feed.EVENT.SIGN.coerce(SQLDataType.BIGINT),
                changes,
                DSL.and(
                        Feed.EVENT.USER_ID.isNotNull(),
                        Feed.EVENT.AT.isNotNull(),
                        rule.counts(Feed.EVENT.KIND),
                        where));
    }

    Entries plus(Entries other) {
        return new Entries(DSL.select(USER, DAY, AMOUNT).from(table()).unionAll(other.select));
    }

    Entries minus(Entries other) {
        return plus(of(USER, DAY, AMOUNT.neg(), other.table(), DSL.noCondition()));
    }

    Entries where(Condition condition) {
        return of(USER, DAY, AMOUNT, table(), condition);
    }

    /** One entry for each user and day whose {@link #SUM} meets the condition. */
    Entries summed(Condition having) {
        return new Entries(DSL.select(USER, DAY, SUM.as(AMOUNT.getName()))
                .from(table())
                .groupBy(USER, DAY)
                .having(having));
    }

    Entries positive() {
        return summed(SUM.gt(DSL.inline(0L)));
    }

    Table<?> table() {
        return select.asTable(NAME);
    }

    long total(DSLContext sql) {
        return sql.select(DSL.coalesce(SUM, 0L)).from(table()).fetchSingle().value1();
    }

    /** Streams the user, day and amount of each, in order, and returns how many there were. */
    long write(DSLContext tx, RowWriter rows) {
        long written = 0;
        try (Cursor<Record3<UserId, String, Long>> cursor = tx.select(USER, DAY_TEXT.as("printed"), AMOUNT)
                .from(table())
                .orderBy(USER, DAY)
                .fetchSize(10_000)
                .fetchLazy()) {
            for (Record3<UserId, String, Long> row : cursor) {
                rows.row(row.value1(), row.value2(), row.value3());
                written++;
            }
        }
        return written;
    }
}
