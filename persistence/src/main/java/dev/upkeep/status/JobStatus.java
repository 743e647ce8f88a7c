package dev.upkeep.status;

import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schedule.Schedule;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one job stands.
 *
 * @param lastRun its newest run, which is the unfinished one if there is one
 * @param lastEnded its newest run that has ended
 */
public record JobStatus(
        Schedule schedule,
        @Nullable Run lastRun,
        @Nullable Run lastEnded,
        @Nullable Run lastSuccess) {
    public String name() {
        return schedule.job();
    }

    public String title() {
        return schedule.title();
    }

    /** Whether a run is queued or under way. */
    public boolean isActive() {
        return lastRun != null && lastRun.state().isLive();
    }

    /** The last run that ended, if it failed. */
    public Optional<Run> failure() {
        return Optional.ofNullable(lastEnded).filter(run -> run.state() == RunState.FAILED);
    }

    public Optional<Run> unfinished() {
        return Optional.ofNullable(lastRun).filter(run -> !run.state().isFinished());
    }
}
