package dev.upkeep.schedule;

import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A picture of one job's schedule.
 *
 * @param zone the mapping's, in which cron expressions are read
 * @param nextRun null when the schedule is off; in the past when it is due and no worker has come by
 * @param refusal why a worker could not queue the job's run, or empty
 */
public record Schedule(
        String job,
        String title,
        boolean enabled,
        Recurrence recurrence,
        ZoneId zone,
        @Nullable Instant nextRun,
        String refusal) {}
