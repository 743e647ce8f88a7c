package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.CONTRIBUTION_DAYS;

import dev.upkeep.mapping.IdType;
import java.time.LocalDate;
import java.util.List;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record2;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Writes the counted events, by user and for all users. The caller holds the cursor's lock. */
final class CountedDays {
    private CountedDays() {}

    /**
     * The parts of a statement that adds the entries.
     *
     * @param trustTotals whether a day without a total is known to have no rows; they then skip the check for a
     *     conflict, which halves the cost of a first build
     */
    static List<CommonTableExpression<?>> adding(Entries entries, boolean trustTotals) {
        CommonTableExpression<?> sums = DSL.name("day_sums")
                .asMaterialized(entries.summed(Entries.SUM.ne(DSL.inline(0L))).select());
        Table<?> rows = sums.as(Entries.NAME);
        Condition known = trustTotals
                ? Entries.DAY.in(DSL.select(CONTRIBUTION_DAYS.DAY).from(CONTRIBUTION_DAYS))
                : DSL.trueCondition();
        return List.of(sums, insertNew(rows, known.not()), addToKnown(rows, known), addToTotals(rows));
    }

    static void add(DSLContext tx, Entries entries) {
        tx.with(adding(entries, false)).selectOne().execute();
    }

    /** The days on which the total for all users is not the sum of theirs. */
    static int wrongTotals(DSLContext sql) {
        return sql.fetchCount(totalErrors());
    }

    static void correctTotals(DSLContext tx) {
        tx.insertInto(CONTRIBUTION_DAYS, CONTRIBUTION_DAYS.DAY, CONTRIBUTION_DAYS.COUNTED)
                .select(totalErrors())
                .onConflict(CONTRIBUTION_DAYS.DAY)
                .doUpdate()
                .set(CONTRIBUTION_DAYS.COUNTED, sumWithExcluded(CONTRIBUTION_DAYS.COUNTED))
                .execute();
    }

    static Entries totals(IdType idType) {
        return Entries.of(
                idType.cast(DSL.inline((String) null)),
                CONTRIBUTION_DAYS.DAY,
                CONTRIBUTION_DAYS.COUNTED,
                CONTRIBUTION_DAYS,
                DSL.noCondition());
    }

    private static Select<Record2<LocalDate, Long>> totalErrors() {
        return DSL.select(Entries.DAY, Entries.SUM)
                .from(DSL.select(CONTRIBUTIONS.DAY, CONTRIBUTIONS.COUNTED)
                        .from(CONTRIBUTIONS)
                        .unionAll(DSL.select(CONTRIBUTION_DAYS.DAY, CONTRIBUTION_DAYS.COUNTED.neg())
                                .from(CONTRIBUTION_DAYS))
                        .asTable(Entries.NAME))
                .groupBy(Entries.DAY)
                .having(Entries.SUM.ne(0L));
    }

    private static CommonTableExpression<?> insertNew(Table<?> rows, Condition where) {
        return DSL.name("new_days")
                .as(DSL.insertInto(CONTRIBUTIONS)
                        .select(inKeyOrder(rows, where))
                        .returningResult(DSL.one()));
    }

    private static CommonTableExpression<?> addToKnown(Table<?> rows, Condition where) {
        return DSL.name("known_days")
                .as(DSL.insertInto(CONTRIBUTIONS)
                        .select(inKeyOrder(rows, where))
                        .onConflict(CONTRIBUTIONS.USER_ID, CONTRIBUTIONS.DAY)
                        .doUpdate()
                        .set(CONTRIBUTIONS.COUNTED, sumWithExcluded(CONTRIBUTIONS.COUNTED))
                        .returningResult(DSL.one()));
    }

    private static CommonTableExpression<?> addToTotals(Table<?> rows) {
        return DSL.name("day_totals")
                .as(DSL.insertInto(CONTRIBUTION_DAYS)
                        .select(DSL.select(Entries.DAY, Entries.SUM).from(rows).groupBy(Entries.DAY))
                        .onConflict(CONTRIBUTION_DAYS.DAY)
                        .doUpdate()
                        .set(CONTRIBUTION_DAYS.COUNTED, sumWithExcluded(CONTRIBUTION_DAYS.COUNTED))
                        .returningResult(DSL.one()));
    }

    private static Select<?> inKeyOrder(Table<?> rows, Condition where) {
        return DSL.select(Entries.USER, Entries.DAY, Entries.AMOUNT)
                .from(rows)
                .where(where)
                .orderBy(Entries.USER, Entries.DAY);
    }

    private static Field<Long> sumWithExcluded(Field<Long> column) {
        return column.plus(DSL.excluded(column));
    }
}
