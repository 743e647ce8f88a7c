package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.CONTRIBUTION_ADDITIONS;
import static dev.upkeep.schema.generated.Tables.CONTRIBUTION_DAYS;

import dev.upkeep.mapping.IdType;
import dev.upkeep.schema.generated.Routines;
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
     * The parts of a statement that adds the entries. Unless a repair is due, a day without a total has no rows, and
     * its entries skip the check for a conflict.
     */
    static List<CommonTableExpression<?>> adding(Entries entries, Snapshot now) {
        CommonTableExpression<?> sums = DSL.name("day_sums")
                .asMaterialized(entries.summed(Entries.SUM.ne(DSL.inline(0L))).select());
        Table<?> rows = sums.as(Entries.NAME);
        Condition known = now.repairDue()
                ? DSL.trueCondition()
                : Entries.DAY.in(DSL.select(CONTRIBUTION_DAYS.DAY).from(CONTRIBUTION_DAYS));
        return List.of(
                sums,
                insert("new_days", CONTRIBUTIONS, rows, known.not()),
                now.keyed() ? addToKnown(rows, known) : insert("additions", CONTRIBUTION_ADDITIONS, rows, known),
                addToTotals(rows));
    }

    static void add(DSLContext tx, Entries entries, Snapshot now) {
        tx.with(adding(entries, now)).selectOne().execute();
    }

    /** Lets an empty table fill without its key. */
    static void dropKey(DSLContext tx) {
        Routines.keyContributions(tx.configuration(), false);
    }

    /** Builds the key, and takes in the additions that waited for it. The totals have them already. */
    static void restoreKey(DSLContext tx) {
        Routines.keyContributions(tx.configuration(), true);
        CommonTableExpression<?> waiting =
                DSL.name("waiting").as(DSL.deleteFrom(CONTRIBUTION_ADDITIONS).returning());
        Table<?> sums = Entries.in(waiting).summed(DSL.noCondition()).table();
        tx.with(waiting, addToKnown(sums, DSL.noCondition())).selectOne().execute();
    }

    /** The days on which the total for all users is not the sum of theirs. */
    static int wrongTotals(DSLContext sql, Snapshot now) {
        return sql.fetchCount(totalErrors(now));
    }

    static void correctTotals(DSLContext tx, Snapshot now) {
        tx.insertInto(CONTRIBUTION_DAYS, CONTRIBUTION_DAYS.DAY, CONTRIBUTION_DAYS.COUNTED)
                .select(totalErrors(now))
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

    private static Select<Record2<LocalDate, Long>> totalErrors(Snapshot now) {
        return DSL.select(Entries.DAY, Entries.SUM)
                .from(now.stored().minus(totals(now.sources().idType())).table())
                .groupBy(Entries.DAY)
                .having(Entries.SUM.ne(0L));
    }

    private static CommonTableExpression<?> insert(String name, Table<?> into, Table<?> rows, Condition where) {
        return DSL.name(name)
                .as(DSL.insertInto(into).select(inKeyOrder(rows, where)).returningResult(DSL.one()));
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
