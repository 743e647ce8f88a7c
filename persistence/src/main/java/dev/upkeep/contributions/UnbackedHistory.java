package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.RECORDED_CONTRIBUTIONS;

import dev.upkeep.database.Database;
import dev.upkeep.export.CsvFile;
import dev.upkeep.mapping.Drift;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The contributions that only the calendar knows of: those of deleted events, and direct counts. */
public final class UnbackedHistory {
    private final Database database;

    public UnbackedHistory(Database database) {
        this.database = database;
    }

    /**
     * Saves them as {@link ContributionCalendar#COLUMNS}, and returns the number of rows. With none, no file is written.
     */
    public long save(Path file) {
        return database.consistentRead(tx -> save(tx, file));
    }

    /** The same in the caller's transaction, which must be a repeatable read or keep the rollup from running. */
    public static long save(DSLContext tx, Path file) {
        Optional<Entries> unbacked = MappingStore.load(tx).map(sources -> unbacked(tx, sources));
        if (unbacked.isEmpty() || !tx.fetchExists(unbacked.get().select())) {
            return 0;
        }
        AtomicLong saved = new AtomicLong();
        CsvFile.save(
                file,
                ContributionCalendar.COLUMNS,
                rows -> saved.set(unbacked.get().write(tx, rows)));
        return saved.get();
    }

    /** What to tell an admin before this mapping is attached; empty unless it changes how events are counted. */
    public Optional<String> recountNotice(Mapping next) {
        return database.consistentRead(tx -> MappingStore.load(tx)
                .filter(sources -> changesRule(sources.mapping(), next))
                .filter(sources -> tx.fetchExists(CONTRIBUTIONS) || tx.fetchExists(RECORDED_CONTRIBUTIONS))
                .map(sources -> notice(
                        unbacked(tx, sources).total(tx), Entries.recorded().total(tx), next)));
    }

    private static boolean changesRule(Mapping now, Mapping next) {
        CountingRule was = CountingRule.of(now);
        CountingRule will = CountingRule.of(next);
        return !was.zone().equals(will.zone())
                || !was.storedZone().equals(will.storedZone())
                || (next.has(Section.EVENTS) && !was.kinds().equals(will.kinds()));
    }

    private static String notice(long unbacked, long recorded, Mapping next) {
        String recount =
                "The next calendar rollup recounts the remaining events by the new mapping, in " + next.zone() + ".";
        return unbacked == 0
                ? recount + " Every contribution still has its event, so all can move."
                : String.format(
                        Locale.ROOT,
                        "%s Contributions without an event cannot move and keep their days: %,d from deleted events and %,d recorded directly.",
                        recount,
                        Math.max(0, unbacked - recorded),
                        recorded);
    }

    /** When the events table is gone or has changed shape, nothing is known to be backed. */
    private static Entries unbacked(DSLContext tx, Sources sources) {
        CalendarLedger.allowLargeSorts(tx);
        Snapshot now = Snapshot.read(tx, sources);
        Entries pruned = now.stored();
        if (canReadEvents(tx, sources)) {
            pruned = now.withPending(pruned, null, Period.ALL).minus(now.existing(now.rule(), DSL.noCondition()));
        }
        return pruned.positive().plus(Entries.recorded()).positive();
    }

    private static boolean canReadEvents(DSLContext tx, Sources sources) {
        return sources.has(Section.EVENTS)
                && Drift.isIntact(tx, sources.table(Section.EVENTS).catalog());
    }
}
