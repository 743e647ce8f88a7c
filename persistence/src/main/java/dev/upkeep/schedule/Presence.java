package dev.upkeep.schedule;

import static dev.upkeep.schema.generated.Tables.WORKERS;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.jobs.Bounded;
import dev.upkeep.jobs.Jobs;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jooq.DSLContext;

/** Tells the other processes that this one serves the schedules. */
final class Presence {
    private static final Duration EVERY = Duration.ofSeconds(20);
    private static final Duration KEPT = Duration.ofDays(7);
    private static final int MOST_SHOWN = 100;

    private final Database database;
    private final UUID id = UUID.randomUUID();
    private boolean beating;
    private long lastBeat;

    Presence(Database database) {
        this.database = database;
    }

    static List<WorkerSighting> all(DSLContext sql) {
        Instant missed = DatabaseClock.now(sql).minus(EVERY.multipliedBy(3));
        return sql.selectFrom(WORKERS)
                .orderBy(WORKERS.SEEN_AT.desc())
                .limit(MOST_SHOWN)
                .fetch(row -> new WorkerSighting(
                        row.getProcess(),
                        row.getRole(),
                        row.getStartedAt(),
                        row.getSeenAt(),
                        !row.getStopped() && row.getSeenAt().isAfter(missed)));
    }

    void beat() {
        if (!beating || System.nanoTime() - lastBeat > EVERY.toNanos()) {
            Bounded.read(database, sql -> save(sql, false));
            if (!beating) {
                Bounded.read(database, Presence::forgetOld);
            }
            beating = true;
            lastBeat = System.nanoTime();
        }
    }

    void stop() {
        if (beating) {
            Bounded.read(database, sql -> save(sql, true));
        }
    }

    private int save(DSLContext sql, boolean stopped) {
        SchemaVersion.requireWritable(sql);
        return sql.insertInto(WORKERS, WORKERS.ID, WORKERS.PROCESS, WORKERS.STOPPED)
                .values(id, Jobs.thisProcess(), stopped)
                .onConflict(WORKERS.ID)
                .doUpdate()
                .set(WORKERS.SEEN_AT, DatabaseClock.NOW)
                .set(WORKERS.STOPPED, stopped)
                .execute();
    }

    private static int forgetOld(DSLContext sql) {
        return sql.deleteFrom(WORKERS)
                .where(WORKERS.SEEN_AT.lt(DatabaseClock.now(sql).minus(KEPT)))
                .execute();
    }
}
