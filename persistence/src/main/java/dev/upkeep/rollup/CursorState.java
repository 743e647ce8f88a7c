package dev.upkeep.rollup;

import static dev.upkeep.schema.generated.Tables.CURSORS;

import dev.upkeep.mapping.Section;
import dev.upkeep.schema.generated.tables.records.CursorsRecord;
import java.time.Instant;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Where a rollup stands.
 *
 * @param position the key up to which every row is counted; null before the first step
 * @param epoch rises each time the counts are found to need deriving again
 * @param completeAsOf when the last complete run began
 */
public record CursorState(
        @Nullable Instant position, long epoch, @Nullable Instant completeAsOf) {
    public static CursorState read(DSLContext sql, Section section) {
        CursorsRecord row = row(sql, section);
        return new CursorState(row.getPosition(), row.getEpoch(), row.getCompleteAsOf());
    }

    /** Holds off the rollup's steps until the transaction ends. Take it before writing to the ledger's tables. */
    public static CursorState lock(DSLContext tx, Section section) {
        tx.selectOne()
                .from(CURSORS)
                .where(CURSORS.SECTION.eq(section.label()))
                .forUpdate()
                .execute();
        return read(tx, section);
    }

    /** Has the run under way, or else the next one, treat the table as attached anew. */
    public static void invalidate(DSLContext tx, Section section) {
        tx.update(CURSORS)
                .set(CURSORS.GENERATION, 0L)
                .where(CURSORS.SECTION.eq(section.label()))
                .execute();
    }

    static CursorsRecord row(DSLContext sql, Section section) {
        return sql.fetchSingle(CURSORS, CURSORS.SECTION.eq(section.label()));
    }
}
