package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.RECORDED_DAYS;

import dev.upkeep.mapping.IdType;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The direct counts of all users together, which each server process adds to in rows of its own. */
final class RecordedDays {
    private static final int GATHERED = 0;
    private static final int STEP_ROWS = 10_000;

    private RecordedDays() {}

    static Entries totals(IdType idType) {
        return Entries.of(
                idType.cast(DSL.inline((String) null)),
                RECORDED_DAYS.DAY,
                RECORDED_DAYS.RECORDED,
                RECORDED_DAYS,
                DSL.noCondition());
    }

    /**
     * Gathers some rows into one a day, and says whether more may wait. It passes over the rows of open transactions,
     * so it never waits for the application.
     */
    static boolean gather(DSLContext tx) {
        CommonTableExpression<?> taken = DSL.name("taken")
                .as(DSL.deleteFrom(RECORDED_DAYS)
                        .where(DSL.row(RECORDED_DAYS.DAY, RECORDED_DAYS.BACKEND)
                                .in(DSL.select(RECORDED_DAYS.DAY, RECORDED_DAYS.BACKEND)
                                        .from(RECORDED_DAYS)
                                        .where(RECORDED_DAYS.BACKEND.ne(GATHERED))
                                        .limit(STEP_ROWS)
                                        .forUpdate()
                                        .skipLocked()))
                        .returningResult(RECORDED_DAYS.DAY, RECORDED_DAYS.RECORDED.as(Entries.AMOUNT.getName())));
        CommonTableExpression<?> added = DSL.name("added")
                .as(DSL.insertInto(RECORDED_DAYS)
                        .select(DSL.select(Entries.DAY, DSL.inline(GATHERED), Entries.SUM)
                                .from(taken.as(Entries.NAME))
                                .groupBy(Entries.DAY))
                        .onConflict(RECORDED_DAYS.DAY, RECORDED_DAYS.BACKEND)
                        .doUpdate()
                        .set(RECORDED_DAYS.RECORDED, RECORDED_DAYS.RECORDED.plus(DSL.excluded(RECORDED_DAYS.RECORDED)))
                        .returningResult(DSL.one()));
        return tx.with(taken, added).selectCount().from(taken).fetchSingle().value1() == STEP_ROWS;
    }
}
