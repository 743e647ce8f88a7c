package dev.upkeep.schedule;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.Bounded;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Worker;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Sources;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Queues the runs that are due. Any number of processes may do so at once. */
final class Scheduler implements Worker.Duty {
    private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);
    private static final Duration MAPPING_AGE = Duration.ofSeconds(10);

    private final Database database;
    private final Jobs jobs;
    private final Presence presence;
    private @Nullable Sources glanced;
    private long glancedAt;

    Scheduler(Database database, Jobs jobs) {
        this.database = database;
        this.jobs = jobs;
        presence = new Presence(database);
    }

    @Override
    public void perform() {
        Bounded.read(database, this::candidates).forEach(this::serve);
        presence.beat();
    }

    @Override
    public void finish() {
        presence.stop();
    }

    /** A glance without locks, which is all that a round costs while nothing is due. */
    private List<Job<?>> candidates(DSLContext sql) {
        if (glanced == null || System.nanoTime() - glancedAt > MAPPING_AGE.toNanos()) {
            glanced = MappingStore.load(sql).orElse(null);
            glancedAt = System.nanoTime();
        }
        Sources sources = glanced;
        if (sources == null) {
            return List.of();
        }
        Instant now = DatabaseClock.now(sql);
        return StoredSchedule.read(sql, Schedules.runnable(jobs, sources)).stream()
                .filter(schedule -> mayBeDue(sql, schedule, now, sources.zone()))
                .<Job<?>>map(StoredSchedule::job)
                .toList();
    }

    /** A job that cannot tell is a candidate, so that serving it records why. */
    private static boolean mayBeDue(DSLContext sql, StoredSchedule schedule, Instant now, ZoneId zone) {
        Instant refusedAt = schedule.refusedAt();
        if (refusedAt != null) {
            return !now.isBefore(new Holdoff(sql, schedule).forSlot());
        }
        try {
            return schedule.hasSlotDue(now, zone)
                    ? !now.isBefore(new Holdoff(sql, schedule).forSlot())
                    : hasDueWork(sql, schedule, now);
        } catch (RuntimeException failure) {
            return !SqlFailure.of(failure).isContention();
        }
    }

    private static boolean hasDueWork(DSLContext sql, StoredSchedule schedule, Instant now) {
        if (!schedule.job().isDue(sql)) {
            return false;
        }
        Holdoff holdoff = new Holdoff(sql, schedule);
        return !holdoff.isTaken() && !now.isBefore(holdoff.forDueWork());
    }

    private void serve(Job<?> job) {
        try {
            Bounded.transaction(database, tx -> queueIfDue(tx, lockBriefly(tx, job)));
        } catch (RuntimeException failure) {
            SqlFailure kind = SqlFailure.of(failure);
            if (kind == SqlFailure.CONNECTION) {
                throw failure;
            }
            if (!kind.isContention()) {
                refuse(job, failure);
            }
        }
    }

    /** A slot that falls in an unfinished run is used up by it, so cancelling that run does not start another. */
    private static boolean queueIfDue(DSLContext tx, StoredSchedule schedule) {
        Optional<Sources> sources =
                MappingStore.load(tx).filter(mapped -> mapped.has(schedule.job().section()));
        Instant now = DatabaseClock.now(tx);
        if (sources.isEmpty() || now.isBefore(new Holdoff(tx, schedule).forSlot())) {
            return false;
        }
        boolean slot = schedule.hasSlotDue(now, sources.get().zone());
        if (slot || schedule.refusedAt() != null) {
            schedule.served(slot ? now : schedule.countedFrom()).save(tx);
        }
        return (slot || hasDueWork(tx, schedule, now))
                && Jobs.startScheduled(tx, schedule.job()).isPresent();
    }

    private void refuse(Job<?> job, RuntimeException failure) {
        String reason = SqlFailure.describe(failure);
        String before = Bounded.transaction(database, tx -> {
            StoredSchedule schedule = lockBriefly(tx, job);
            schedule.refused(reason, DatabaseClock.now(tx)).save(tx);
            return schedule.refusal();
        });
        if (!reason.equals(before)) {
            LOG.warn("{} cannot be queued", job.name(), failure);
        }
    }

    /** Whoever is in the way may be frozen, and the other jobs' turns must not wait for that. */
    private static StoredSchedule lockBriefly(DSLContext tx, Job<?> job) {
        Database.setLocal(tx, "lock_timeout", "200ms");
        return StoredSchedule.lock(tx, job);
    }
}
