package dev.upkeep.warehouse.pipeline;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.RollupJob;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Has the lifetime-value and calendar jobs run, whose cursors a sync follows. They run as themselves, under their own
 * locks, while the sync looks on between steps: it holds no transaction meanwhile, and can be paused.
 */
final class Snapshots {
    private static final Logger LOG = LoggerFactory.getLogger(Snapshots.class);

    /** How far the snapshot has come. */
    sealed interface Outcome {
        record Taken() implements Outcome {}

        record Running(Run run) implements Outcome {}

        record HeldUp(String why) implements Outcome {}
    }

    private final Supplier<Jobs> jobs;

    Snapshots(Supplier<Jobs> jobs) {
        this.jobs = jobs;
    }

    /** Starts the jobs side by side. A paused one is left as it is. */
    List<Task> start(Sources sources) {
        return jobs.get().all().stream()
                .filter(job -> job instanceof RollupJob && sources.has(job.section()))
                .map(job -> Task.of(Task.Kind.SNAPSHOT, null, job.name())
                        .awaiting(paused(job).orElseGet(() -> launch(job)).id()))
                .toList();
    }

    /** Looks whether the job has counted everything committed before {@code began}, and starts it again if need be. */
    Outcome look(DSLContext tx, Task task, Instant began) {
        String name = task.requiredSubject();
        Job<?> job = jobs.get().named(name);
        Run run = jobs.get().get(task.run());
        Instant complete = CursorState.read(tx, job.section()).completeAsOf();
        if (complete != null && !complete.isBefore(began)) {
            return new Outcome.Taken();
        }
        return switch (run.state()) {
            case SUCCEEDED -> new Outcome.Running(launch(job));
            case FAILED ->
                throw new UpkeepException(name + " failed: " + run.progress().message());
            case STOPPED -> new Outcome.HeldUp(run.progress().message());
            case PAUSED ->
                new Outcome.HeldUp(name + " is paused; run `upkeep jobs resume " + run.id() + "`, then sync again.");
            case CANCELLED -> new Outcome.HeldUp(name + " was cancelled, and the warehouse needs it; sync again.");
            default -> new Outcome.Running(run);
        };
    }

    private Optional<Run> paused(Job<?> job) {
        return jobs.get().latest(job.name()).filter(run -> run.state() == RunState.PAUSED);
    }

    private Run launch(Job<?> job) {
        Run run = jobs.get().start(job);
        Thread thread = new Thread(() -> jobs.get().runToEnd(run, new StopSignal()), "warehouse-" + job.name());
        thread.setUncaughtExceptionHandler((lost, failure) -> LOG.warn("Lost touch with run {}", run.id(), failure));
        thread.setDaemon(true);
        thread.start();
        return run;
    }
}
