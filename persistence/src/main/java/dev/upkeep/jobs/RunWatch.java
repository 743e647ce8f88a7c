package dev.upkeep.jobs;

import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Runs a job to its end for a caller that blocks meanwhile and wants to show progress. */
public final class RunWatch {
    private static final Duration POLL = Duration.ofMillis(200);

    private RunWatch() {}

    /** As {@link Jobs#runToEnd}. The watcher is called on another thread, and never after this has returned. */
    public static Run toEnd(Jobs jobs, Run run, StopSignal stop, Consumer<Run> watcher) {
        StopSignal ended = new StopSignal();
        CompletableFuture<Void> watching = CompletableFuture.runAsync(
                () -> poll(jobs, run.id(), ended, watcher), task -> new Thread(task, "upkeep-watch").start());
        try {
            return jobs.runToEnd(run, stop);
        } finally {
            ended.raise();
            watching.join();
        }
    }

    private static void poll(Jobs jobs, long id, StopSignal ended, Consumer<Run> watcher) {
        while (!ended.await(POLL)) {
            try {
                watcher.accept(jobs.get(id));
            } catch (RuntimeException failure) {
                LoggerFactory.getLogger(RunWatch.class).debug("No progress to show: {}", SqlFailure.describe(failure));
            }
        }
    }
}
