package dev.upkeep.schedule;

import static dev.upkeep.schema.generated.Tables.SCHEDULES;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.jobs.Job;
import dev.upkeep.schema.generated.tables.records.SchedulesRecord;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * A job's row in the table of schedules, or the default that stands in for it.
 *
 * @param countedFrom null while the first run is due at once
 */
record StoredSchedule(
        Job<?> job,
        boolean enabled,
        String recurrence,
        @Nullable Instant countedFrom,
        String refusal,
        @Nullable Instant refusedAt) {

    static List<StoredSchedule> read(DSLContext sql, List<Job<?>> jobs) {
        Map<String, SchedulesRecord> rows = sql.selectFrom(SCHEDULES).fetchMap(SCHEDULES.JOB);
        return jobs.stream().map(job -> of(job, rows.get(job.name()))).toList();
    }

    /** Reads the schedule, and keeps others from serving or changing it until the transaction ends. */
    static StoredSchedule lock(DSLContext tx, Job<?> job) {
        AdvisoryLocks.shareMapping(tx);
        SchemaVersion.requireWritable(tx);
        AdvisoryLocks.lock(tx, "schedule of " + job.name());
        return read(tx, List.of(job)).get(0);
    }

    Optional<Instant> slot(Instant now, ZoneId zone) {
        if (!enabled) {
            return Optional.empty();
        }
        return Optional.of(
                countedFrom == null ? now : Recurrence.parse(recurrence).next(countedFrom, zone));
    }

    boolean hasSlotDue(Instant now, ZoneId zone) {
        return slot(now, zone).filter(slot -> !slot.isAfter(now)).isPresent();
    }

    StoredSchedule served(@Nullable Instant at) {
        return new StoredSchedule(job, enabled, recurrence, at, "", null);
    }

    StoredSchedule refused(String reason, Instant at) {
        return new StoredSchedule(job, enabled, recurrence, countedFrom, reason, at);
    }

    void save(DSLContext tx) {
        tx.insertInto(SCHEDULES)
                .set(SCHEDULES.JOB, job.name())
                .set(SCHEDULES.ENABLED, enabled)
                .set(SCHEDULES.RECURRENCE, recurrence)
                .set(SCHEDULES.COUNTED_FROM, countedFrom)
                .set(SCHEDULES.REFUSAL, refusal)
                .set(SCHEDULES.REFUSED_AT, refusedAt)
                .onConflict(SCHEDULES.JOB)
                .doUpdate()
                .setAllToExcluded()
                .execute();
    }

    private static StoredSchedule of(Job<?> job, @Nullable SchedulesRecord row) {
        if (row == null) {
            return new StoredSchedule(
                    job, job.isUnattended(), job.isUnattended() ? "every 1h" : "every 1d", null, "", null);
        }
        return new StoredSchedule(
                job, row.getEnabled(), row.getRecurrence(), row.getCountedFrom(), row.getRefusal(), row.getRefusedAt());
    }
}
