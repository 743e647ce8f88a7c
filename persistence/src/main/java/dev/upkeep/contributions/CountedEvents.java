package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CURSORS;
import static dev.upkeep.schema.generated.Tables.EVENT_CHANGES;

import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.generated.tables.records.CursorsRecord;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Tells which events the calendar is sure to keep the count of, so that they may be deleted. */
final class CountedEvents {

    private CountedEvents() {}

    /**
     * The events at or behind the cursor, in the partitions that the rollup has seen. Empty while the calendar may
     * still need its events: no rollup has begun and ended since the moment, or a recount or a repair is due.
     */
    static Optional<Condition> since(DSLContext tx, Sources sources, Instant moment) {
        CursorsRecord cursor = tx.fetchSingle(CURSORS, CURSORS.SECTION.eq(Section.EVENTS.label()));
        Snapshot now = Snapshot.read(tx, sources);
        EventSource events = sources.events();
        if (cursor.getCompleteAsOf() == null
                || cursor.getCompleteAsOf().isBefore(moment)
                || cursor.getGeneration() != events.mapped().generation()
                || now.repairDue()
                || !now.followsMapping()
                || tx.fetchExists(EVENT_CHANGES, EVENT_CHANGES.OP.eq(Feed.LOST))) {
            return Optional.empty();
        }
        String[] tables = Arrays.stream(cursor.getStorage())
                .map(file -> file.substring(0, file.indexOf(':')))
                .toArray(String[]::new);
        return Optional.of(events.createdAt()
                .key()
                .le(cursor.getPosition())
                .and("{0} = any({1}::oid[])", events.mapped().field("tableoid", SQLDataType.OTHER), DSL.val(tables)));
    }
}
