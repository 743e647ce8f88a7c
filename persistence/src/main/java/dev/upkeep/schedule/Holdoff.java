package dev.upkeep.schedule;

import dev.upkeep.jobs.Backoff;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jooq.DSLContext;

/** How long a job is left alone, given how its last runs ended. A person can always start it. */
final class Holdoff {
    private static final Backoff AFTER_FAILURE = new Backoff(Duration.ofSeconds(30), Duration.ofHours(1));
    private static final Duration AFTER_REFUSAL = Duration.ofMinutes(1);
    private static final Duration AFTER_STOP = Duration.ofMinutes(1);
    private static final Duration AFTER_SUCCESS = Duration.ofSeconds(5);

    /** Enough failures in a row to reach the longest delay. */
    private static final int REMEMBERED = 8;

    private final StoredSchedule schedule;
    private final List<Run> newestFirst;

    Holdoff(DSLContext sql, StoredSchedule schedule) {
        this.schedule = schedule;
        newestFirst = Jobs.recent(sql, schedule.job(), REMEMBERED);
    }

    /** Whether the job has a run that is under way or held by a person. */
    boolean isTaken() {
        return !newestFirst.isEmpty()
                && (newestFirst.get(0).state().isLive() || newestFirst.get(0).state() == RunState.PAUSED);
    }

    /** The earliest time to serve a slot. */
    Instant forSlot() {
        Instant refusedAt = schedule.refusedAt();
        Instant afterRefusal = refusedAt == null ? Instant.MIN : refusedAt.plus(AFTER_REFUSAL);
        int failures = (int) newestFirst.stream()
                .takeWhile(run -> run.state() == RunState.FAILED)
                .count();
        if (failures == 0) {
            return afterRefusal;
        }
        Run last = newestFirst.get(0);
        return later(afterRefusal, last.updatedAt().plus(AFTER_FAILURE.after(failures, last.id())));
    }

    /** The earliest time to start a job that says it is due, which it may say for ever. */
    Instant forDueWork() {
        if (newestFirst.isEmpty()) {
            return forSlot();
        }
        Run last = newestFirst.get(0);
        return later(forSlot(), last.updatedAt().plus(last.state() == RunState.SUCCEEDED ? AFTER_SUCCESS : AFTER_STOP));
    }

    static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
