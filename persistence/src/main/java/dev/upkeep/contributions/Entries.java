package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.RECORDED_CONTRIBUTIONS;

import dev.upkeep.export.RowWriter;
import dev.upkeep.mapping.EventSource;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.tables.Contributions;
import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record3;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** Signed amounts by user and day. Every sum in this package is a union of them, kept flat so that it plans quickly. */
record Entries(List<Part> parts) {
    /** One branch of the union. */
    record Part(Field<UserId> user, Field<LocalDate> day, Field<Long> amount, Table<?> from, Condition where) {
        Select<Record3<UserId, LocalDate, Long>> select() {
            return DSL.select(user.as(USER.getName()), day.as(DAY.getName()), amount.as(AMOUNT.getName()))
                    .from(from)
                    .where(where);
        }
    }

    static final String NAME = "entries";
    private static final Contributions SHAPE = CONTRIBUTIONS.as(NAME);

    static final Field<UserId> USER = SHAPE.USER_ID;
    static final Field<LocalDate> DAY = SHAPE.DAY;
    static final Field<Long> AMOUNT = SHAPE.COUNTED;
    static final Field<Long> SUM = DSL.sum(AMOUNT).cast(SQLDataType.BIGINT);

    /** The day as PostgreSQL prints it, which no JVM zone or calendar can shift. */
    static final Field<String> DAY_TEXT = DAY.cast(SQLDataType.CLOB);

    static Entries of(Field<UserId> user, Field<LocalDate> day, Field<Long> amount, Table<?> from, Condition where) {
        return new Entries(List.of(new Part(user, day, amount, from, where)));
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
        return new Entries(Stream.concat(parts.stream(), other.parts.stream()).toList());
    }

    Entries minus(Entries other) {
        return plus(other.map(part -> new Part(part.user, part.day, part.amount.neg(), part.from, part.where)));
    }

    /** Those of a user, or for null of all users, in a period. */
    Entries within(@Nullable UserId user, Period period) {
        return map(part -> new Part(
                part.user,
                part.day,
                part.amount,
                part.from,
                DSL.and(
                        part.where,
                        user == null ? DSL.noCondition() : part.user.eq(user),
                        period.equals(Period.ALL) ? DSL.noCondition() : period.holds(part.day))));
    }

    private Entries map(UnaryOperator<Part> change) {
        return new Entries(parts.stream().map(change).toList());
    }

    /** One entry for each user and day whose {@link #SUM} meets the condition. */
    Entries summed(Condition having) {
        return in(DSL.select(USER, DAY, SUM.as(AMOUNT.getName()))
                .from(table())
                .groupBy(USER, DAY)
                .having(having)
                .asTable(NAME));
    }

    Entries positive() {
        return summed(SUM.gt(DSL.inline(0L)));
    }

    Select<Record3<UserId, LocalDate, Long>> select() {
        return parts.stream().map(Part::select).reduce(Select::unionAll).orElseThrow();
    }

    Table<?> table() {
        return select().asTable(NAME);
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
