package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_TOTALS;

import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Record2;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads and checks all users' totals. */
public final class AlertTotals {
    private static final int FETCH = 5_000;

    /**
     * A user whose figures are wrong.
     *
     * @param badge null when no badge column is mapped
     */
    public record Difference(
            UserId user,
            long unviewed,
            long total,
            @Nullable Long badge) {}

    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;

    AlertTotals(Database database, MappedDatabase mapped, Jobs jobs) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
    }

    /** The moment as of which the stored totals hold; empty if there are none yet, or a recount is unfinished. */
    public Optional<Instant> storedAsOf() {
        return storedAsOf(database.sql(), mapped.sources());
    }

    public boolean isRecountDue() {
        return new PendingRecounts(database.sql()).exist();
    }

    /** Streams the users above zero, by id. While the stored totals are unfinished, it counts the alerts instead. */
    public void forEach(ObjLongConsumer<UserId> action) {
        Sources sources = mapped.sources();
        database.consistentRead(tx -> {
            boolean stored = storedAsOf(tx, sources).isPresent();
            try (Cursor<Record2<UserId, Long>> rows = (stored ? stored(tx) : counted(tx, sources))
                    .fetchSize(FETCH)
                    .fetchLazy()) {
                rows.forEach(row -> action.accept(row.value1(), row.value2()));
            }
            return stored;
        });
    }

    /**
     * Streams the users whose total or badge is wrong, and returns how many there are. It reads one snapshot, and lets
     * a figure include alerts that have expired since everyone was last counted.
     */
    public long verify(Consumer<Difference> action) {
        return database.consistentRead(tx -> {
            Sources sources = MappedDatabase.verified(tx, Section.USERS, Section.ALERTS);
            Expiry now = Expiry.now(tx, sources);
            Expiry earlier = new StoredSettings(tx)
                    .countedAt(sources.alerts())
                    .map(now::at)
                    .orElse(now);
            Census.prepare(tx);
            long wrong = 0;
            try (var rows = tx.fetchLazy(Census.wrong(sources.users(), now, earlier)
                    .orderBy(DSL.inline(1))
                    .fetchSize(FETCH))) {
                for (var row : rows) {
                    action.accept(new Difference(row.value1(), row.value2(), row.value4(), row.value5()));
                    wrong++;
                }
            }
            return wrong;
        });
    }

    /** Queues a recount of everyone. */
    public Run repair() {
        SchemaVersion.requireWritable(database.sql());
        new PendingRecounts(database.sql()).addEveryone();
        return jobs.start(new RecountAlerts());
    }

    private static Optional<Instant> storedAsOf(DSLContext sql, Sources sources) {
        return new StoredSettings(sql).countedAt(sources.alerts()).filter(at -> !new PendingRecounts(sql).exist());
    }

    private static Select<Record2<UserId, Long>> stored(DSLContext tx) {
        return tx.select(ALERT_TOTALS.USER_ID, ALERT_TOTALS.UNVIEWED)
                .from(ALERT_TOTALS)
                .orderBy(ALERT_TOTALS.USER_ID);
    }

    private static Select<Record2<UserId, Long>> counted(DSLContext tx, Sources sources) {
        Expiry now = Expiry.now(tx, sources);
        return tx.select(Tallied.USER, Tallied.UNVIEWED)
                .from(new Tallied(now, DSL.noCondition(), now).table())
                .join(sources.users().table())
                .on(sources.users().id().eq(Tallied.USER))
                .orderBy(Tallied.USER);
    }
}
