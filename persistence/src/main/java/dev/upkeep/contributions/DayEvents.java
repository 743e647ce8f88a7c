package dev.upkeep.contributions;

import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.schema.UserId;
import java.time.LocalDate;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Lists what stands behind a day of the calendar. */
final class DayEvents {
    private static final int MAX_TEXT = 500;

    private final DSLContext tx;
    private final Snapshot snapshot;
    private final @Nullable UserId user;
    private final Period day;

    DayEvents(DSLContext tx, Snapshot snapshot, @Nullable UserId user, LocalDate day) {
        this.tx = tx;
        this.snapshot = snapshot;
        this.user = user;
        this.day = new Period(day, day);
    }

    DayDetail read() {
        List<DayDetail.Event> events = snapshot.hasEvents() ? first() : List.of();
        long remaining = events.size() < DayDetail.MAX_EVENTS
                ? events.size()
                : tx.fetchCount(snapshot.sources().events().table(), isCounted());
        return new DayDetail(
                day.first(),
                snapshot.rule().zone(),
                snapshot.counted(user, day).total(tx),
                snapshot.recorded(user, day).total(tx),
                remaining,
                events);
    }

    private List<DayDetail.Event> first() {
        EventSource events = snapshot.sources().events();
        TimeColumn time = snapshot.rule().time(events);
        return tx.select(
                        time.instant(),
                        events.userId(),
                        snapshot.nameOf(events.userId()),
                        shortened(events.kind()),
                        shortened(events.summary()))
                .from(events.table())
                .where(isCounted())
                .orderBy(time.key(), events.id())
                .limit(DayDetail.MAX_EVENTS)
                .fetch(org.jooq.Records.mapping(DayDetail.Event::new));
    }

    private Condition isCounted() {
        EventSource events = snapshot.sources().events();
        return DSL.and(
                snapshot.narrowing(user, day),
                events.userId().isNotNull(),
                snapshot.rule().counts(events.kind()));
    }

    private static Field<String> shortened(Field<String> text) {
        return DSL.coalesce(DSL.left(text, MAX_TEXT), "");
    }
}
