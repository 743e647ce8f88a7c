package dev.upkeep.jobs;

import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes up, in the background, the runs that no process holds: a thread per job, so that none starves another. */
public final class Worker implements AutoCloseable {
    /** What a worker does besides executing runs. */
    @FunctionalInterface
    public interface Duty {
        /** Called every two seconds while this role can run jobs on the database. */
        void perform();

        /** Called once, when the worker stops. */
        default void finish() {}
    }

    /** Hears, on the worker's threads, what it does. */
    public interface Listener {
        Listener NONE = new Listener() {};

        /** A run that this worker executed has ended, or it has let go of it. */
        default void rested(Run run) {}

        /** Something went wrong that the worker will try again. It is told once, however often it repeats. */
        default void troubled(String complaint) {}
    }

    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration ROUND = Duration.ofSeconds(2);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(20);
    private static final String LOOKING = "look for runs";
    private static final String SCHEDULING = "run the schedules";

    private final Jobs jobs;
    private final Duty duty;
    private final Listener listener;
    private final StopSignal stop = new StopSignal();
    private final Set<String> busy = ConcurrentHashMap.newKeySet();
    private final Map<String, String> lastComplaints = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "upkeep-worker");
        thread.setDaemon(true);
        return thread;
    });

    private Worker(Jobs jobs, Duty duty, Listener listener) {
        this.jobs = jobs;
        this.listener = listener;
        this.duty = duty;
    }

    /** Starts a worker that calls the action every two seconds. */
    public static Worker start(Jobs jobs, Runnable queueDueRuns) {
        return startWith(jobs, queueDueRuns::run, Listener.NONE);
    }

    /** Starts a worker. It idles while the database is not attached, or the role may not run jobs. */
    public static Worker startWith(Jobs jobs, Duty duty, Listener listener) {
        Worker worker = new Worker(jobs, duty, listener);
        worker.threads.execute(() -> worker.repeat(LOOKING, POLL, worker::takeUpRuns));
        worker.threads.execute(() -> {
            worker.repeat(SCHEDULING, ROUND, duty::perform);
            worker.survive(SCHEDULING, worker.duty::finish);
        });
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

    /** Asking first, and again after each failure, keeps errors out of the server's log while there is no schema. */
    private void repeat(String task, Duration pause, Runnable work) {
        do {
            survive(task, () -> {
                if (jobs.canRun()) {
                    do {
                        work.run();
                        lastComplaints.remove(task);
                    } while (!stop.await(pause));
                }
            });
        } while (!stop.await(pause.multipliedBy(2)));
    }

    private void takeUpRuns() {
        for (Run run : jobs.unfinished()) {
            if (run.state().isLive() && jobs.find(run.job()).isPresent() && !stop.isRaised() && busy.add(run.job())) {
                threads.execute(() -> execute(run));
            }
        }
    }

    private void execute(Run run) {
        try {
            survive(run.job(), () -> {
                if (jobs.attempt(run, stop)) {
                    listener.rested(jobs.get(run.id()));
                }
                lastComplaints.remove(run.job());
            });
        } finally {
            busy.remove(run.job());
        }
    }

    /** A failure that repeats is logged once. */
    private void survive(String task, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            String complaint = SqlFailure.describe(failure);
            if (!complaint.equals(lastComplaints.put(task, complaint))) {
                LOG.info("The worker will try again ({}): {}", task, complaint);
                listener.troubled("Will try again (" + task + "). " + complaint);
            }
        }
    }
}
