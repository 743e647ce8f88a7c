package dev.upkeep.jobs;

import static dev.upkeep.schema.generated.Tables.RUNS;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.MappedDatabase;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Starts, steers and shows runs, whichever process executes them. */
public final class Jobs {
    private static final Duration FOLLOW = Duration.ofMillis(250);
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(1);

    private final Database database;
    private final List<Job<?>> all;

    public Jobs(Database database, List<Job<?>> all) {
        this.database = database;
        this.all = List.copyOf(all);
    }

    public List<Job<?>> all() {
        return all;
    }

    /** This process as runs and heartbeats name it: its id and its host. */
    public static String thisProcess() {
        return ManagementFactory.getRuntimeMXBean().getName();
    }

    /** Whether the role's grants let it run jobs. It asks the database. */
    public boolean isGranted() {
        return Bounded.read(database, sql -> new Runs(sql).isWritable());
    }

    public Optional<Job<?>> find(String name) {
        return all.stream().filter(job -> job.name().equals(name)).findFirst();
    }

    public Job<?> named(String name) {
        return find(name)
                .orElseThrow(() -> new BadInputException("There is no job \"" + name + "\"; the jobs are "
                        + all.stream().map(Job::name).collect(Collectors.joining(", ")) + "."));
    }

    /** Queues a run with the stored settings, or resumes the job's unfinished run. */
    public <S> Run start(Job<S> job) {
        return start(job, job::initial);
    }

    /** Queues a run from this checkpoint. If the job has an unfinished run, resumes that one as it stands. */
    public <S> Run startFrom(Job<S> job, S checkpoint) {
        return start(job, tx -> checkpoint);
    }

    /**
     * Queues a run that nobody asked for, in the caller's transaction, or resumes one that had stopped by itself.
     * Empty when the job has a run that is under way or paused.
     */
    public static <S> Optional<Long> startScheduled(DSLContext tx, Job<S> job) {
        Runs runs = new Runs(tx);
        return runs.unfinished(job.name()).isPresent()
                ? runs.resumeStopped(job.name())
                : queue(tx, job, job.initial(tx), true);
    }

    /** Queues a new run that goes on from where this one failed, with its parameters. */
    public Run retry(long id) {
        Run failed = get(id);
        return retry(named(failed.job()), failed);
    }

    public Run pause(long id) {
        return steer(id, "paused", RunState::onPause);
    }

    public Run resume(long id) {
        return steer(id, "resumed", RunState::onResume);
    }

    public Run cancel(long id) {
        return steer(id, "cancelled", RunState::onCancel);
    }

    /** Starts the job and executes it on this thread. */
    public Run run(Job<?> job) {
        return runToEnd(start(job), new StopSignal());
    }

    /**
     * Executes the run on this thread, or follows it while another process does, until it comes to rest or the
     * signal is raised. It rides out a lost connection. Watch its progress by polling {@link #get}.
     */
    public Run runToEnd(Run run, StopSignal stop) {
        long contact = System.nanoTime();
        boolean connected = true;
        while (true) {
            try {
                attempt(run, stop);
                Run seen = get(run.id());
                connected = true;
                if (!seen.state().isLive() || stop.await(FOLLOW)) {
                    return seen;
                }
            } catch (RuntimeException failure) {
                contact = connected ? System.nanoTime() : contact;
                connected = false;
                if (!isPassing(failure)
                        || System.nanoTime() - contact > LONGEST_OUTAGE.toNanos()
                        || stop.await(FOLLOW)) {
                    throw failure;
                }
            }
        }
    }

    public Run get(long id) {
        return Bounded.read(database, sql -> new Runs(sql).get(id));
    }

    /** The job's newest run, which is the unfinished one if there is one. */
    public Optional<Run> latest(String job) {
        return history(job, null, 1).stream().findFirst();
    }

    public List<Run> unfinished() {
        return newest(RUNS.FINISHED_AT.isNull(), Integer.MAX_VALUE);
    }

    /** Runs, newest first; a null filter lets all through. */
    public List<Run> history(@Nullable String job, @Nullable RunState state, int limit) {
        return historyBefore(Long.MAX_VALUE, job, state, limit);
    }

    /** The page of {@link #history} that follows a run. */
    public List<Run> historyBefore(long id, @Nullable String job, @Nullable RunState state, int limit) {
        return newest(
                DSL.and(
                        RUNS.ID.lt(id),
                        job == null ? DSL.noCondition() : RUNS.JOB.eq(job),
                        state == null ? DSL.noCondition() : RUNS.STATE.eq(state.label())),
                limit);
    }

    /** Finished runs, the last to end first. */
    public List<Run> lastEnded(int limit) {
        return Bounded.read(database, sql -> new Runs(sql).lastEnded(limit));
    }

    public static <S> S checkpoint(Job<S> job, Run run) {
        return Checkpoints.read(job, run);
    }

    /** The job's last runs, newest first, as the caller's transaction sees them. */
    public static List<Run> recent(DSLContext sql, Job<?> job, int limit) {
        return new Runs(sql).newest(RUNS.JOB.eq(job.name()), limit);
    }

    /** Whether there is a schema that this role and this build may write to. */
    boolean canRun() {
        if (!isGranted()) {
            return false;
        }
        SchemaVersion.refuseNewer(Bounded.read(database, SchemaVersion::of));
        return true;
    }

    boolean attempt(Run run, StopSignal stop) {
        return Execution.attempt(database, named(run.job()), run.id(), stop);
    }

    static boolean isPassing(RuntimeException failure) {
        SqlFailure kind = SqlFailure.of(failure);
        return kind == SqlFailure.CONNECTION || kind.isContention();
    }

    private List<Run> newest(Condition condition, int limit) {
        return Bounded.read(database, sql -> new Runs(sql).newest(condition, limit));
    }

    /** Only the newest run's checkpoint still describes the job's tables. */
    private <S> Run retry(Job<S> job, Run failed) {
        if (failed.state() != RunState.FAILED) {
            throw new BadInputException("Run " + failed.id() + " has not failed (it is "
                    + failed.state().label() + "), so it cannot be retried.");
        }
        return start(job, tx -> {
            if (recent(tx, job, 1).get(0).id() != failed.id()) {
                throw new BadInputException(
                        job.name() + " has run again since run " + failed.id() + "; start a new run instead.");
            }
            return Checkpoints.read(job, failed);
        });
    }

    private <S> Run start(Job<S> job, Function<DSLContext, S> checkpoint) {
        StopSignal interrupted = new StopSignal();
        do {
            Optional<Run> started = Bounded.transaction(database, tx -> {
                SchemaVersion.requireWritable(tx);
                MappedDatabase.verified(tx, job.section());
                Runs runs = new Runs(tx);
                Optional<Run> unfinished = runs.unfinished(job.name());
                return unfinished.isPresent()
                        ? Optional.of(steer(tx, unfinished.get().id(), "resumed", RunState::onResume))
                        : queue(tx, job, checkpoint.apply(tx), false).map(runs::get);
            });
            // Otherwise another process queued a run first, or the unfinished one is ending.
            if (started.filter(run -> !run.state().isFinished() && run.state() != RunState.CANCELLING)
                    .isPresent()) {
                return started.get();
            }
        } while (!interrupted.await(FOLLOW));
        throw new UpkeepException("Interrupted while the last run of " + job.name() + " was ending.");
    }

    private static <S> Optional<Long> queue(DSLContext tx, Job<S> job, S checkpoint, boolean scheduled) {
        Runs runs = new Runs(tx);
        Optional<Long> id = runs.insert(job.name(), Checkpoints.write(checkpoint), scheduled);
        if (id.isPresent()) {
            runs.trimHistory(job.name());
            if (!scheduled) {
                AuditLog.write(tx, "started", job.name(), "run " + id.get());
            }
        }
        return id;
    }

    private Run steer(long id, String action, UnaryOperator<RunState> change) {
        return Bounded.transaction(database, tx -> {
            SchemaVersion.requireWritable(tx);
            Run run = new Runs(tx).get(id);
            if (run.state().isFinished()) {
                throw new BadInputException("Run " + id + " has already ended ("
                        + run.state().label() + "), so it cannot be " + action + ".");
            }
            return steer(tx, id, action, change);
        });
    }

    private static Run steer(DSLContext tx, long id, String action, UnaryOperator<RunState> change) {
        Runs runs = new Runs(tx);
        RunState was = runs.lock(id);
        String job = runs.get(id).job();
        boolean ownerless = was != RunState.QUEUED && was.isLive() && AdvisoryLocks.tryLock(tx, job);
        RunState from = ownerless ? was.onRelease() : was;
        RunState next = change.apply(from);
        if (next != was) {
            runs.move(id, next);
        }
        if (next != from) {
            AuditLog.write(tx, action, job, "run " + id);
        }
        return runs.get(id);
    }
}
