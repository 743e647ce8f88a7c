package dev.upkeep.status;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Bounded;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.schedule.Schedules;
import dev.upkeep.schedule.WorkerSighting;
import dev.upkeep.status.Notice.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the picture. It only reads, so a viewer may; it is cheap enough to take every few seconds. */
public final class StatusReader {
    private static final Logger LOG = LoggerFactory.getLogger(StatusReader.class);

    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;
    private final Schedules schedules;

    public StatusReader(Database database, MappedDatabase mapped, Jobs jobs, Schedules schedules) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
        this.schedules = schedules;
    }

    /** Fails with a sentence when Upkeep is not attached. */
    public Status read() {
        Sources sources = mapped.sources();
        List<JobStatus> all = schedules.all().stream().map(this::job).toList();
        List<WorkerSighting> workers = schedules.workers();
        Instant now = Bounded.read(database, DatabaseClock::now);
        Notices wording = new Notices(now);
        List<FeatureStatus> features = Arrays.stream(Feature.values())
                .map(feature -> feature(feature, sources, all, wording))
                .toList();
        List<Notice> notices = Stream.of(
                        newerSchema().stream(),
                        wording.aboutWorkers(workers, all).stream(),
                        features.stream().flatMap(feature -> feature.notices().stream()))
                .flatMap(part -> part)
                .sorted(Comparator.comparing(Notice::level))
                .toList();
        return new Status(now, features, workers, notices);
    }

    private JobStatus job(Schedule schedule) {
        List<Run> newest = jobs.history(schedule.job(), null, 2);
        Optional<Run> ended =
                newest.stream().filter(run -> run.state().isFinished()).findFirst();
        Optional<Run> success = ended.flatMap(run -> run.state() == RunState.SUCCEEDED
                ? ended
                : jobs.history(schedule.job(), RunState.SUCCEEDED, 1).stream().findFirst());
        return new JobStatus(
                schedule, newest.isEmpty() ? null : newest.get(0), ended.orElse(null), success.orElse(null));
    }

    private FeatureStatus feature(Feature feature, Sources sources, List<JobStatus> all, Notices wording) {
        List<JobStatus> own =
                all.stream().filter(job -> feature.owns(job.name())).toList();
        Optional<JobStatus> main =
                own.stream().filter(job -> job.name().equals(feature.mainJob())).findFirst();
        if (main.isEmpty() || isDormant(feature, sources, main.get())) {
            return new FeatureStatus(feature, Health.OFF, null, null, List.of(), List.of());
        }
        List<Notice> notices = new ArrayList<>();
        Bounded.read(database, sql -> new Gauges(sql, sources).fault(feature))
                .ifPresent(fault -> notices.add(new Notice(Kind.TABLE_CHANGED, feature, null, fault)));
        own.forEach(job -> notices.addAll(wording.about(feature, job)));
        if (jobs.named(feature.mainJob()).isUnattended()
                && !main.get().schedule().enabled()) {
            notices.add(
                    new Notice(Kind.SCHEDULE_OFF, feature, null, main.get().title() + " has its schedule turned off."));
        }
        Optional<Instant> fresh = Bounded.read(
                database, sql -> new Gauges(sql, sources).freshAsOf(feature, main.map(JobStatus::lastSuccess)));
        return new FeatureStatus(
                feature,
                health(notices, fresh.isPresent()),
                fresh.orElse(null),
                backlog(feature, sources).orElse(null),
                own,
                List.copyOf(notices));
    }

    /** A feature that is not set up still shows while its job has a schedule or a run, since those will fail. */
    private boolean isDormant(Feature feature, Sources sources, JobStatus main) {
        return !main.schedule().enabled()
                && main.unfinished().isEmpty()
                && !Bounded.read(database, sql -> new Gauges(sql, sources).isSetUp(feature));
    }

    /** A locked, changed or unindexed table costs the backlog, and never the rest of the picture. */
    private Optional<Backlog> backlog(Feature feature, Sources sources) {
        try {
            return Bounded.transaction(database, tx -> {
                Database.setLocal(tx, "statement_timeout", "1s");
                Database.setLocal(tx, "max_parallel_workers_per_gather", "0");
                return Optional.of(new Gauges(tx, sources).backlog(feature));
            });
        } catch (RuntimeException failure) {
            LOG.debug("No backlog for {}", feature.key(), failure);
            return Optional.empty();
        }
    }

    private Optional<Notice> newerSchema() {
        try {
            SchemaVersion.refuseNewer(Bounded.read(database, SchemaVersion::of));
            return Optional.empty();
        } catch (UpkeepException newer) {
            return Optional.of(new Notice(Kind.NEWER_SCHEMA, null, null, SqlFailure.describe(newer)));
        }
    }

    private static Health health(List<Notice> notices, boolean built) {
        return switch (notices.stream()
                .map(Notice::level)
                .min(Comparator.naturalOrder())
                .orElse(Notice.Level.INFO)) {
            case ERROR -> Health.FAILING;
            case WARNING -> Health.WARNING;
            case INFO -> built ? Health.OK : Health.NEW;
        };
    }
}
