package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CALENDAR_STATE;

import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.schema.generated.tables.records.CalendarStateRecord;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * Which events count, and on what day.
 *
 * @param kinds empty when all kinds count
 */
record CountingRule(ZoneId zone, ZoneId storedZone, String kindColumn, Set<String> kinds) {
    static CountingRule of(Mapping mapping) {
        return new CountingRule(
                mapping.zone(),
                mapping.storedZone(),
                mapping.find(MappingKey.EVENTS_KIND).orElse(""),
                Set.copyOf(mapping.list(MappingKey.EVENTS_COUNTED_KINDS)));
    }

    /** The rule behind the stored counts. Kinds that were read from another column can no longer be told apart. */
    static CountingRule inForce(CalendarStateRecord state, Mapping mapping) {
        CountingRule wanted = of(mapping);
        if (state.getTimeZone() == null) {
            return wanted;
        }
        Set<String> kinds = Set.copyOf(List.of(state.getCountedKinds()));
        return new CountingRule(
                ZoneId.of(state.getTimeZone()),
                ZoneId.of(state.getStoredTimeZone()),
                wanted.kindColumn,
                kinds.isEmpty() || state.getKindColumn().equals(wanted.kindColumn) ? kinds : wanted.kinds);
    }

    void store(DSLContext tx) {
        tx.update(CALENDAR_STATE)
                .set(CALENDAR_STATE.TIME_ZONE, zone.getId())
                .set(CALENDAR_STATE.STORED_TIME_ZONE, storedZone.getId())
                .set(CALENDAR_STATE.KIND_COLUMN, kindColumn)
                .set(CALENDAR_STATE.COUNTED_KINDS, kinds.toArray(String[]::new))
                .execute();
    }

    TimeColumn time(EventSource events) {
        TimeColumn mapped = events.createdAt();
        return new TimeColumn(mapped.key(), mapped.column(), zone, storedZone);
    }

    Condition counts(Field<String> kind) {
        return kinds.isEmpty()
                ? DSL.trueCondition()
                : kind.in(kinds.stream().map(DSL::inline).toList());
    }
}
