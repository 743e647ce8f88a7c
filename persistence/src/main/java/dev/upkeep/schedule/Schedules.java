package dev.upkeep.schedule;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.jobs.Bounded;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Worker;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Sources;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Shows and changes the schedules, for all consoles and workers at once. */
public final class Schedules {
    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;

    public Schedules(Database database, MappedDatabase mapped, Jobs jobs) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
    }

    /** The schedule of each job whose table is mapped. */
    public List<Schedule> all() {
        return pictures(runnable(jobs, mapped.sources()));
    }

    public Schedule of(String job) {
        return pictures(List.of(mappedJob(job))).get(0);
    }

    /** Replaces the job's schedule. Its first slot is the next one from now; saving it unchanged keeps its slots. */
    public Schedule set(String name, boolean enabled, Recurrence recurrence) {
        Job<?> job = mappedJob(name);
        Bounded.transaction(database, tx -> {
            StoredSchedule was = StoredSchedule.lock(tx, job);
            String text = recurrence.text();
            if (enabled != was.enabled() || !text.equals(was.recurrence())) {
                if (enabled) {
                    // A job that cannot start says so now, to the person who can put it right.
                    job.initial(tx);
                }
                new StoredSchedule(job, enabled, text, DatabaseClock.now(tx), "", null).save(tx);
                AuditLog.write(tx, "scheduled", name, enabled ? text : "off");
            }
            return text;
        });
        return of(name);
    }

    /** The first slots that a recurrence would have if it were saved now. */
    public List<Instant> preview(Recurrence recurrence, int count) {
        ZoneId zone = mapped.sources().zone();
        return Stream.iterate(DatabaseClock.now(database.sql()), slot -> recurrence.next(slot, zone))
                .skip(1)
                .limit(count)
                .toList();
    }

    /** The workers and admin consoles of the last week, the most recently seen first. */
    public List<WorkerSighting> workers() {
        return Bounded.read(database, Presence::all);
    }

    /** Starts a worker that executes runs and serves the schedules until it is closed. */
    public Worker startWorker(Worker.Listener listener) {
        return Worker.startWith(jobs, new Scheduler(database, jobs), listener);
    }

    static List<Job<?>> runnable(Jobs jobs, Sources sources) {
        return jobs.all().stream().filter(job -> sources.has(job.section())).toList();
    }

    private Job<?> mappedJob(String name) {
        Job<?> job = jobs.named(name);
        mapped.sources().table(job.section());
        return job;
    }

    private List<Schedule> pictures(List<Job<?>> shown) {
        ZoneId zone = mapped.sources().zone();
        return Bounded.read(database, sql -> {
            Instant now = DatabaseClock.now(sql);
            return StoredSchedule.read(sql, shown).stream()
                    .map(stored -> picture(sql, stored, now, zone))
                    .toList();
        });
    }

    private static Schedule picture(DSLContext sql, StoredSchedule stored, Instant now, ZoneId zone) {
        return new Schedule(
                stored.job().name(),
                stored.job().title(),
                stored.enabled(),
                Recurrence.parse(stored.recurrence()),
                zone,
                stored.slot(now, zone)
                        .map(slot -> Holdoff.later(slot, new Holdoff(sql, stored).forSlot()))
                        .orElse(null),
                stored.refusal());
    }
}
