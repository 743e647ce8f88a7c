package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CALENDAR_STATE;
import static dev.upkeep.schema.generated.Tables.CONTRIBUTION_ADDITIONS;
import static dev.upkeep.schema.generated.Tables.CURSORS;

import dev.upkeep.database.DatabaseClock;
import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.time.LocalDate;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * The calendar as one transaction sees it. It is exact in a repeatable read, or while the cursor is locked.
 *
 * @param rule the one that the stored counts follow, which trails the mapping's until the next rollup
 * @param keyed false while the first rollup fills the table
 */
record Snapshot(
        Sources sources,
        CountingRule rule,
        @Nullable Instant position,
        LocalDate today,
        boolean repairDue,
        boolean keyed) {

    static Snapshot read(DSLContext tx, Sources sources) {
        Record row = tx.select(CALENDAR_STATE.fields())
                .select(CURSORS.POSITION, DatabaseClock.NOW)
                .from(CALENDAR_STATE, CURSORS)
                .where(CURSORS.SECTION.eq(Section.EVENTS.label()))
                .fetchSingle();
        return new Snapshot(
                sources,
                CountingRule.inForce(row.into(CALENDAR_STATE), sources.mapping()),
                row.get(CURSORS.POSITION),
                LocalDate.ofInstant(row.get(DatabaseClock.NOW), sources.zone()),
                row.get(CALENDAR_STATE.REPAIR_DUE),
                row.get(CALENDAR_STATE.KEYED));
    }

    boolean hasEvents() {
        return sources.has(Section.EVENTS);
    }

    boolean followsMapping() {
        return rule.equals(CountingRule.of(sources.mapping()));
    }

    /** The counts that the rollup has written. */
    Entries stored() {
        return keyed ? Entries.counted() : Entries.counted().plus(Entries.in(CONTRIBUTION_ADDITIONS));
    }

    /** Everything that the calendar shows, with the user of each entry. */
    Entries byUser(Period period) {
        return withPending(stored(), null, period).plus(Entries.recorded().within(null, period));
    }

    /** The events of a user; for null those of all users, from the totals by day. */
    Entries counted(@Nullable UserId user, Period period) {
        return withPending(user == null ? CountedDays.totals(sources.idType()) : stored(), user, period);
    }

    /** The direct counts of a user; for null those of all users, from the totals by day. */
    Entries recorded(@Nullable UserId user, Period period) {
        return (user == null ? RecordedDays.totals(sources.idType()) : Entries.recorded()).within(user, period);
    }

    /** Empty for a user who has been deleted. */
    Field<String> nameOf(Field<UserId> user) {
        UserSource users = sources.users();
        return DSL.coalesce(
                DSL.field(DSL.select(users.name())
                        .from(users.table())
                        .where(users.id().eq(user))
                        .limit(1)),
                "");
    }

    /** Stored counts and the events that the rollup has not reached, of one user or of all. */
    Entries withPending(Entries stored, @Nullable UserId user, Period period) {
        Entries all = hasEvents()
                ? stored.plus(Entries.events(
                        feed().pending(position, narrowing(user, period)), sources.events(), rule, DSL.noCondition()))
                : stored;
        return all.within(user, period);
    }

    /** The selection of a user and a period on the application's own columns, where its indexes can serve it. */
    Condition narrowing(@Nullable UserId user, Period period) {
        EventSource events = sources.events();
        return DSL.and(
                user == null
                        ? DSL.noCondition()
                        : events.userId().eq(sources.idType().value(user)),
                period.equals(Period.ALL)
                        ? DSL.noCondition()
                        : rule.time(events).isWithin(period.first(), period.last()));
    }

    /** The events that exist now, as a rule counts them. */
    Entries existing(CountingRule by, Condition where) {
        return Entries.events(feed().rows(DSL.noCondition()), sources.events(), by, where);
    }

    /** The share of the stored counts that existing events account for. The rest is pruned history. */
    Entries backed(CountingRule by, Condition where) {
        Table<?> pending = feed().pending(position, DSL.noCondition());
        return existing(by, where)
                .minus(Entries.events(pending, sources.events(), by, where.and(Feed.EVENT.OP.ne(Feed.KEPT))));
    }

    /** By how much each day is lower than the remaining events show. */
    Entries shortfalls() {
        return backed(rule, DSL.noCondition()).minus(stored()).positive();
    }

    /** What turns the stored counts into those of another rule, as far as events remain. */
    Entries recount(CountingRule next) {
        Condition differs = day(rule)
                .ne(day(next))
                .or(DSL.field(rule.counts(Feed.EVENT.KIND)).isDistinctFrom(DSL.field(next.counts(Feed.EVENT.KIND))));
        return backed(next, differs).minus(backed(rule, differs));
    }

    private Field<LocalDate> day(CountingRule by) {
        return by.time(sources.events()).over(Feed.EVENT.AT).day();
    }

    private Feed feed() {
        return new Feed(sources, Section.EVENTS);
    }
}
