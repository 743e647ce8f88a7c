package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.EVENT_RETENTION;

import dev.upkeep.database.BadInputException;
import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.pruning.Pass;
import java.time.Duration;
import java.time.Instant;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * For how long events are kept.
 *
 * @param days zero keeps them for ever
 * @param allKinds whether the events that the calendar never counts go too: other kinds, and those without a user
 */
public record EventRetention(int days, boolean allKinds) {
    public static final int MOST_DAYS = 36_500;

    static final String PASS = "Old events";

    public EventRetention {
        if (days < 0 || days > MOST_DAYS) {
            throw new BadInputException("Events can be kept for 1 to 36,500 days, or 0 for ever, not " + days + ".");
        }
    }

    public boolean keepsAll() {
        return days == 0;
    }

    static EventRetention read(DSLContext sql) {
        return sql.selectFrom(EVENT_RETENTION).fetchSingle(row -> new EventRetention(row.getDays(), row.getAllKinds()));
    }

    void store(DSLContext tx) {
        tx.update(EVENT_RETENTION)
                .set(EVENT_RETENTION.DAYS, days)
                .set(EVENT_RETENTION.ALL_KINDS, allKinds)
                .execute();
    }

    /** The events that are past it at a moment and meet a further condition. An infinite time never expires. */
    Pass expiredAt(Instant moment, EventSource events, Condition further) {
        TimeColumn time = events.createdAt();
        Condition expired = keepsAll()
                ? DSL.falseCondition()
                : DSL.and(
                        time.isBefore(moment.minus(Duration.ofDays(days))),
                        DSL.condition("{0} > '-infinity'", time.key()),
                        allKinds
                                ? DSL.noCondition()
                                : events.userId().isNotNull().and(events.counts(events.kind())),
                        further);
        return new Pass(PASS, events.mapped(), time, expired, events.id(), events.userId(), events.summary());
    }
}
