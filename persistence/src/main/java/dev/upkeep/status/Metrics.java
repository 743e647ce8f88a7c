package dev.upkeep.status;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A status in Prometheus's text format. What is not known has no sample, and never a zero. */
public final class Metrics {
    private enum Gauge {
        FEATURE_HEALTH("1 for the feature's present health, 0 for the others."),
        FEATURE_FRESH_TIMESTAMP_SECONDS("The time up to which the feature's results are complete."),
        FEATURE_BACKLOG("Rows that wait for the next run, counted up to " + Gauges.LIMIT + "."),
        JOB_ACTIVE("Whether a run is queued or under way."),
        JOB_LAST_RUN_FAILED("Whether the last run that ended failed."),
        JOB_LAST_SUCCESS_TIMESTAMP_SECONDS("When the last successful run ended."),
        JOB_LAST_SUCCESS_DURATION_SECONDS("How long the last successful run took."),
        JOB_NEXT_RUN_TIMESTAMP_SECONDS("When the schedule is next due."),
        WORKERS("Workers and admin consoles that are alive."),
        WORKER_LAST_SEEN_TIMESTAMP_SECONDS("The last heartbeat of any worker."),
        NOTICES("Notices of each level.");

        private final String help;

        Gauge(String help) {
            this.help = help;
        }
    }

    private final Map<Gauge, GaugeSnapshot.Builder> gauges = new EnumMap<>(Gauge.class);

    private Metrics() {}

    public static String of(Status status) {
        Metrics metrics = new Metrics();
        status.features().forEach(metrics::addFeature);
        status.jobs().forEach(metrics::addJob);
        metrics.addGeneral(status);
        return metrics.text();
    }

    private void addFeature(FeatureStatus feature) {
        Labels labels = Labels.of("feature", feature.feature().key());
        for (Health health : Health.values()) {
            add(Gauge.FEATURE_HEALTH, labels.add("health", health.label()), feature.health() == health ? 1 : 0);
        }
        addTime(Gauge.FEATURE_FRESH_TIMESTAMP_SECONDS, labels, feature.freshAsOf());
        Optional.ofNullable(feature.backlog())
                .ifPresent(backlog -> add(Gauge.FEATURE_BACKLOG, labels, backlog.count()));
    }

    /** Prometheus keeps the label "job" for itself. */
    private void addJob(JobStatus job) {
        Labels labels = Labels.of("job_name", job.name());
        add(Gauge.JOB_ACTIVE, labels, job.isActive() ? 1 : 0);
        add(Gauge.JOB_LAST_RUN_FAILED, labels, job.failure().isPresent() ? 1 : 0);
        addTime(Gauge.JOB_NEXT_RUN_TIMESTAMP_SECONDS, labels, job.schedule().nextRun());
        Optional.ofNullable(job.lastSuccess()).ifPresent(run -> {
            addTime(Gauge.JOB_LAST_SUCCESS_TIMESTAMP_SECONDS, labels, run.finishedAt());
            add(Gauge.JOB_LAST_SUCCESS_DURATION_SECONDS, labels, run.elapsed().toMillis() / 1000.0);
        });
    }

    private void addGeneral(Status status) {
        add(Gauge.WORKERS, Labels.EMPTY, status.liveWorkers());
        addTime(
                Gauge.WORKER_LAST_SEEN_TIMESTAMP_SECONDS,
                Labels.EMPTY,
                status.workerSeenAt().orElse(null));
        for (Notice.Level level : Notice.Level.values()) {
            long count = status.notices().stream()
                    .filter(notice -> notice.level() == level)
                    .count();
            add(Gauge.NOTICES, Labels.of("level", level.name().toLowerCase(Locale.ROOT)), count);
        }
    }

    private void addTime(Gauge gauge, Labels labels, @Nullable Instant time) {
        if (time != null) {
            add(gauge, labels, time.getEpochSecond());
        }
    }

    private void add(Gauge gauge, Labels labels, Number value) {
        gauges.computeIfAbsent(
                        gauge,
                        key -> GaugeSnapshot.builder()
                                .name("upkeep_" + key.name().toLowerCase(Locale.ROOT))
                                .help(key.help))
                .dataPoint(GaugeDataPointSnapshot.builder()
                        .labels(labels)
                        .value(value.doubleValue())
                        .build());
    }

    private String text() {
        MetricSnapshots.Builder all = MetricSnapshots.builder();
        gauges.values().forEach(gauge -> all.metricSnapshot(gauge.build()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Uncheck.run(() -> PrometheusTextFormatWriter.create().write(out, all.build()));
        return out.toString(StandardCharsets.UTF_8);
    }
}
