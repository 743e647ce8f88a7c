package dev.upkeep.jobs;

import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes up, in the background, the runs that no process holds: a thread per job, so that none starves another. */
public final class Worker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(20);

    private final Jobs jobs;
    private final Runnable queueDueRuns;
    private final StopSignal stop = new StopSignal();
    private final Set<String> busy = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "upkeep-worker");
        thread.setDaemon(true);
        return thread;
    });

    private Worker(Jobs jobs, Runnable queueDueRuns) {
        this.jobs = jobs;
        this.queueDueRuns = queueDueRuns;
    }

    /** Starts polling, and calls the action before each look at the runs. */
    public static Worker start(Jobs jobs, Runnable queueDueRuns) {
        Worker worker = new Worker(jobs, queueDueRuns);
        worker.threads.execute(worker::poll);
        return worker;
    }

    /** Stops at the step boundaries. A step that takes longer is rolled back when the process ends. */
    @Override
    public void close() {
        stop.raise();
        threads.shutdown();
        try {
            threads.awaitTermination(LONGEST_STOP.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    private void poll() {
        do {
            survive(queueDueRuns);
            survive(() -> jobs.unfinished().stream()
                    .filter(run -> run.state().isLive())
                    .forEach(this::takeUp));
        } while (!stop.await(POLL));
    }

    private void takeUp(Run run) {
        if (busy.add(run.job())) {
            threads.execute(() -> {
                try {
                    survive(() -> jobs.runToEnd(run, stop));
                } finally {
                    busy.remove(run.job());
                }
            });
        }
    }

    private static void survive(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            LOG.info("The worker will try again: {}", SqlFailure.describe(failure));
        }
    }
}
