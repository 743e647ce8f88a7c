package dev.upkeep.contributions;

import dev.upkeep.database.Database;
import dev.upkeep.export.RowWriter;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.RollupJob;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads the calendar, live, and records in it. Wherever a user may be null, that means all users together. */
public final class ContributionCalendar {
    public static final RollupJob ROLLUP = new RollupJob(
            "calendar-rollup", "Calendar rollup", Section.EVENTS, new CalendarLedger(500_000), RollupJob.USUAL_WAIT);
    public static final List<String> COLUMNS = List.of("user_id", "day", "contributions");
    public static final List<String> DAY_COLUMNS = List.of("day", "contributions");

    private final Database database;
    private final MappedDatabase mapped;

    public ContributionCalendar(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
    }

    /** The user whose id was typed, who must exist. */
    public UserId user(String typed) {
        return mapped.sources().users().require(database.sql(), typed);
    }

    /** The user's name; empty when there is none. */
    public String name(UserId user) {
        return read((tx, now) -> tx.select(now.nameOf(now.sources().idType().value(user)))
                .fetchSingle()
                .value1());
    }

    public CalendarStatus status() {
        return read((tx, now) -> now.hasEvents()
                ? new CalendarStatus(now.rule().zone(), true, !now.followsMapping())
                : new CalendarStatus(now.sources().zone(), false, false));
    }

    public LocalDate today() {
        return read((tx, now) -> now.today());
    }

    /** Every day there is, which gives the years with data and a current streak of any length. */
    public Activity activity(@Nullable UserId user) {
        return activity(user, Period.ALL);
    }

    public Activity activity(@Nullable UserId user, Period period) {
        return read((tx, now) -> {
            NavigableMap<LocalDate, Long> counts = new TreeMap<>();
            tx.select(Entries.DAY_TEXT, Entries.SUM)
                    .from(now.counted(user, period)
                            .plus(now.recorded(user, period))
                            .table())
                    .where(period.holds(Entries.DAY))
                    .groupBy(Entries.DAY)
                    .having(Entries.SUM.gt(DSL.inline(0L)))
                    .forEach(row -> counts.put(LocalDate.parse(row.value1()), row.value2()));
            return new Activity(Collections.unmodifiableNavigableMap(counts), now.today());
        });
    }

    public DayDetail day(@Nullable UserId user, LocalDate day) {
        return read((tx, now) -> new DayEvents(tx, now, user, day).read());
    }

    /** The users with most contributions. It reads every user's days in the period. */
    public List<ActiveUser> mostActive(Period period, int limit) {
        return read((tx, now) -> {
            CalendarLedger.allowLargeSorts(tx);
            Table<?> top = DSL.select(Entries.USER, Entries.SUM.as(Entries.AMOUNT.getName()))
                    .from(now.byUser(period).table())
                    .groupBy(Entries.USER)
                    .having(Entries.SUM.gt(DSL.inline(0L)))
                    .orderBy(Entries.SUM.desc(), Entries.USER)
                    .limit(limit)
                    .asTable(Entries.NAME);
            return tx.select(Entries.USER, now.nameOf(Entries.USER), Entries.AMOUNT)
                    .from(top)
                    .orderBy(Entries.AMOUNT.desc(), Entries.USER)
                    .fetch(org.jooq.Records.mapping(ActiveUser::new));
        });
    }

    /** Streams every user's days above zero as {@link #COLUMNS}. */
    public void export(RowWriter rows) {
        read((tx, now) -> {
            CalendarLedger.allowLargeSorts(tx);
            return now.byUser(Period.ALL).positive().write(tx, rows);
        });
    }

    /** Adds to the user's day in a transaction of its own; see {@link Recorder}. */
    public void record(UserId user, @Nullable Instant at, long count) {
        database.sql().connection(connection -> Recorder.record(connection, user, at, count));
    }

    private <T> T read(BiFunction<DSLContext, Snapshot, T> work) {
        Sources sources = mapped.sources();
        return database.consistentRead(tx -> work.apply(tx, Snapshot.read(tx, sources)));
    }
}
