package dev.upkeep.contributions;

import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.Drift;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.CursorState;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Follows a mapping that reads the same events through other columns, as when a wrong time column is corrected. */
public final class ColumnChange {
    private static final List<MappingKey> COUNTED_BY =
            List.of(MappingKey.EVENTS_CREATED_AT, MappingKey.EVENTS_USER_ID, MappingKey.EVENTS_KIND);

    private ColumnChange() {}

    /** Moves the remaining events from where the old columns put them to where the new ones do, while both can be read. */
    public static void follow(DSLContext tx, Sources before, Sources after) {
        if (!isAnotherReading(tx, before, after)) {
            return;
        }
        CursorState.lock(tx, Section.EVENTS);
        Snapshot was = Snapshot.read(tx, before);
        Snapshot now = Snapshot.read(tx, after);
        CalendarLedger.allowLargeSorts(tx);
        CountedDays.add(
                tx, now.backed(now.rule(), DSL.noCondition()).minus(was.backed(was.rule(), DSL.noCondition())), now);
    }

    private static boolean isAnotherReading(DSLContext tx, Sources before, Sources after) {
        if (!before.has(Section.EVENTS) || !after.has(Section.EVENTS) || before.idType() != after.idType()) {
            return false;
        }
        CatalogTable table = before.table(Section.EVENTS).catalog();
        return table.path().equals(after.table(Section.EVENTS).catalog().path())
                && COUNTED_BY.stream()
                        .anyMatch(key -> !before.mapping()
                                .list(key)
                                .equals(after.mapping().list(key)))
                && Drift.isIntact(tx, table);
    }
}
