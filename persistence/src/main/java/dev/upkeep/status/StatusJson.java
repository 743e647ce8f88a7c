package dev.upkeep.status;

import dev.upkeep.jobs.Run;
import dev.upkeep.schedule.WorkerSighting;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A status as one JSON document. Its names are spelled out here because scripts depend on them. */
public final class StatusJson {
    private StatusJson() {}

    public static String of(Status status) {
        ObjectNode root = JsonMapper.shared().createObjectNode();
        root.put("at", text(status.at())).put("healthy", status.isHealthy());
        list(root.putArray("features"), status.features(), StatusJson::feature);
        list(root.putArray("jobs"), status.jobs(), StatusJson::job);
        list(root.putArray("workers"), status.workers(), StatusJson::worker);
        list(root.putArray("notices"), status.notices(), StatusJson::notice);
        return root.toPrettyString();
    }

    private static void feature(ObjectNode node, FeatureStatus feature) {
        Optional<Backlog> backlog = Optional.ofNullable(feature.backlog());
        node.put("feature", feature.feature().key())
                .put("health", feature.health().label())
                .put("fresh_as_of", text(feature.freshAsOf()))
                .put("backlog", backlog.map(Backlog::count).orElse(null))
                .put("backlog_capped", backlog.filter(Backlog::capped).isPresent())
                .put("job", feature.feature().mainJob());
    }

    private static void job(ObjectNode node, JobStatus job) {
        node.put("job", job.name())
                .put("enabled", job.schedule().enabled())
                .put("schedule", job.schedule().recurrence().text())
                .put("next_run", text(job.schedule().nextRun()))
                .put(
                        "last_success",
                        text(Optional.ofNullable(job.lastSuccess())
                                .map(Run::finishedAt)
                                .orElse(null)))
                .putNull("last_run");
        Optional.ofNullable(job.lastRun()).ifPresent(run -> run(node.putObject("last_run"), run));
    }

    private static void run(ObjectNode node, Run run) {
        node.put("run", run.id())
                .put("state", run.state().label())
                .put("phase", run.progress().phase())
                .put("done", run.progress().done())
                .put("total", run.progress().total())
                .put("message", run.progress().message())
                .put("started_at", text(run.startedAt()))
                .put("finished_at", text(run.finishedAt()));
    }

    private static void worker(ObjectNode node, WorkerSighting worker) {
        node.put("process", worker.process())
                .put("role", worker.role())
                .put("alive", worker.alive())
                .put("seen_at", text(worker.seenAt()));
    }

    private static void notice(ObjectNode node, Notice notice) {
        node.put("level", notice.level().name().toLowerCase(Locale.ROOT))
                .put("kind", notice.kind().name().toLowerCase(Locale.ROOT))
                .put(
                        "feature",
                        Optional.ofNullable(notice.feature()).map(Feature::key).orElse(null))
                .put("run", notice.runId())
                .put("text", notice.text());
    }

    private static <T> void list(ArrayNode array, List<T> items, BiConsumer<ObjectNode, T> writer) {
        items.forEach(item -> writer.accept(array.addObject(), item));
    }

    private static @Nullable String text(@Nullable Instant time) {
        return time == null ? null : time.toString();
    }
}
