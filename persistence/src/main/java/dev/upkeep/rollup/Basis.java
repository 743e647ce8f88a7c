package dev.upkeep.rollup;

import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.generated.tables.records.CursorsRecord;
import java.time.Instant;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** Notices the changes to a table that no row trigger reports. */
final class Basis {
    private final DSLContext tx;
    private final Feed feed;

    Basis(DSLContext tx, Feed feed) {
        this.tx = tx;
        this.feed = feed;
    }

    /** Records what the table is now, and tells the ledger if that breaks with what it was. */
    void renew(Sources sources, Ledger ledger) {
        CursorsRecord cursor = CursorState.row(tx, feed.section);
        List<String> before = List.of(cursor.getStorage());
        List<String> now = storage();
        boolean lostRows = tx.deleteFrom(feed.log).where(feed.op.eq(Feed.LOST)).execute() > 0;
        if (lostRows
                || ledger.isOutdated(tx, sources)
                || cursor.getGeneration() != feed.mapped.generation()
                || isBroken(before, now, cursor.getPosition())) {
            cursor.setGeneration(feed.mapped.generation());
            cursor.setEpoch(cursor.getEpoch() + 1);
            if (ledger.invalidate(tx, sources)) {
                tx.deleteFrom(feed.log).execute();
                cursor.setPosition(null);
            }
        }
        if (!before.equals(now)) {
            cursor.setStorage(now.toArray(String[]::new));
        }
        cursor.update();
    }

    /**
     * TRUNCATE, a rewrite and a dropped or detached partition all take a file away, which matters unless deleted rows
     * still count. An attached partition matters if it brings rows behind the cursor.
     */
    private boolean isBroken(List<String> before, List<String> now, @Nullable Instant position) {
        if (position == null) {
            return false;
        }
        if (feed.section == Section.INVOICES && !now.containsAll(before)) {
            return true;
        }
        List<Long> known = before.stream().map(Basis::table).toList();
        return now.stream()
                .map(Basis::table)
                .filter(table -> !known.contains(table))
                .anyMatch(table -> hasRowsBehind(table, position));
    }

    private boolean hasRowsBehind(long partition, Instant position) {
        return tx.fetchExists(DSL.selectOne()
                .from(feed.mapped.table())
                .where(
                        DSL.condition(
                                "{0} = {1}::oid",
                                feed.mapped.field("tableoid", SQLDataType.BIGINT), DSL.val(partition)),
                        feed.isPassed(position)));
    }

    /** The table's files, each as {@code table:file}. */
    private List<String> storage() {

        return tx.resultQuery("""
                select oid || ':' || relfilenode from pg_class
                where relkind = 'r' and oid = any({0}) order by oid
                """, feed.mapped.catalog().family()).fetch(0, String.class);
    }

    private static long table(String file) {
        return Long.parseLong(file.substring(0, file.indexOf(':')));
    }
}
