package dev.upkeep.status;

import dev.upkeep.jobs.Run;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One card of the overview.
 *
 * @param freshAsOf the time up to which its results are complete; null before the first complete run
 * @param backlog null when the feature is off, or it could not be counted in a moment
 * @param jobs its jobs, none while it is off
 */
public record FeatureStatus(
        Feature feature,
        Health health,
        @Nullable Instant freshAsOf,
        @Nullable Backlog backlog,
        List<JobStatus> jobs,
        List<Notice> notices) {

    public Optional<JobStatus> mainJob() {
        return jobs.stream().filter(job -> job.name().equals(feature.mainJob())).findFirst();
    }

    /** The main job's newest run. */
    public Optional<Run> lastRun() {
        return mainJob().map(JobStatus::lastRun);
    }

    /** The main job's next slot; empty when its schedule is off. */
    public Optional<Instant> nextRun() {
        return mainJob().map(job -> job.schedule().nextRun());
    }
}
