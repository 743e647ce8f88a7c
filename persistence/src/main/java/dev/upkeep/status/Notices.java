package dev.upkeep.status;

import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schedule.WorkerSighting;
import dev.upkeep.status.Notice.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts into words what is amiss. */
final class Notices {
    /** Longer than a restart or a takeover, and than a slot waits for a worker's next round. */
    private static final Duration GRACE = Duration.ofMinutes(5);

    private static final Duration LONGEST_STEP = Duration.ofMinutes(30);

    private final Instant now;

    Notices(Instant now) {
        this.now = now;
    }

    List<Notice> about(Feature feature, JobStatus job) {
        List<Notice> notices = new ArrayList<>();
        job.failure()
                .ifPresent(run -> notices.add(new Notice(
                        Kind.RUN_FAILED,
                        feature,
                        run.id(),
                        job.title() + " failed " + since(run.updatedAt()) + " ago. "
                                + run.progress().message())));
        if (!job.schedule().refusal().isEmpty()) {
            notices.add(new Notice(
                    Kind.CANNOT_START,
                    feature,
                    null,
                    job.title() + " cannot start. " + job.schedule().refusal()));
        }
        job.unfinished().flatMap(run -> heldUp(feature, job.title(), run)).ifPresent(notices::add);
        Instant next = job.schedule().nextRun();
        if (next != null && job.unfinished().isEmpty() && next.plus(GRACE).isBefore(now)) {
            notices.add(new Notice(Kind.OVERDUE, feature, null, job.title() + " was due " + since(next) + " ago."));
        }
        return notices;
    }

    Optional<Notice> aboutWorkers(List<WorkerSighting> workers, List<JobStatus> jobs) {
        boolean needed = jobs.stream().anyMatch(job -> job.schedule().enabled() || job.isActive());
        if (!needed
                || (!workers.isEmpty() && workers.get(0).seenAt().plus(GRACE).isAfter(now))) {
            return Optional.empty();
        }
        String when = workers.isEmpty() ? "yet" : "for " + since(workers.get(0).seenAt());
        return Optional.of(new Notice(
                Kind.NO_WORKER,
                null,
                null,
                "No worker has run " + when + "; schedules wait for `upkeep worker` or an admin's open console."));
    }

    private Optional<Notice> heldUp(Feature feature, String title, Run run) {
        String since = since(run.updatedAt());
        if (run.state() == RunState.PAUSED) {
            return Optional.of(new Notice(
                    Kind.RUN_PAUSED,
                    feature,
                    run.id(),
                    title + " was paused " + since + " ago, and its schedule waits until it is resumed or cancelled."));
        }
        if (run.state() == RunState.STOPPED) {
            return Optional.of(new Notice(
                    Kind.RUN_STOPPED,
                    feature,
                    run.id(),
                    title + " stopped early " + since + " ago. "
                            + run.progress().message()));
        }
        Duration patience = run.state() == RunState.QUEUED ? GRACE : LONGEST_STEP;
        return run.updatedAt().plus(patience).isBefore(now)
                ? Optional.of(
                        new Notice(Kind.RUN_STALLED, feature, run.id(), title + " has not advanced for " + since + "."))
                : Optional.empty();
    }

    private String since(Instant then) {
        return Spans.words(Duration.between(then, now));
    }
}
