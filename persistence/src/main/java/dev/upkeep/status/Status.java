package dev.upkeep.status;

import dev.upkeep.jobs.Run;
import dev.upkeep.schedule.WorkerSighting;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A picture of all of Upkeep on one database.
 *
 * @param at the database's time when it was taken
 * @param features every feature, those that are off included
 * @param workers the most recently seen first
 * @param notices those of all features and the general ones, the worst first
 */
public record Status(Instant at, List<FeatureStatus> features, List<WorkerSighting> workers, List<Notice> notices) {
    public FeatureStatus of(Feature feature) {
        return features.stream()
                .filter(one -> one.feature() == feature)
                .findFirst()
                .orElseThrow();
    }

    public List<JobStatus> jobs() {
        return features.stream().flatMap(feature -> feature.jobs().stream()).toList();
    }

    /** The runs that are queued, under way, paused or stopped. */
    public List<Run> unfinished() {
        return jobs().stream().flatMap(job -> job.unfinished().stream()).toList();
    }

    /** Whether there is neither an error nor a warning. */
    public boolean isHealthy() {
        return notices.stream().allMatch(notice -> notice.level() == Notice.Level.INFO);
    }

    /** The last heartbeat of any worker. */
    public Optional<Instant> workerSeenAt() {
        return workers.stream().map(WorkerSighting::seenAt).findFirst();
    }

    public long liveWorkers() {
        return workers.stream().filter(WorkerSighting::alive).count();
    }
}
