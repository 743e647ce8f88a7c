package dev.upkeep.jobs;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Executes one run on a connection of its own, for as long as that connection holds the job's lock. */
final class Execution<S> {
    private static final Logger LOG = LoggerFactory.getLogger(Execution.class);
    private static final int MAX_FAILURES = 8;
    private static final int MAX_LOST_OWNERS = 20;
    private static final int PROMPT_TAKEOVERS = 3;
    private static final Backoff RETRY = new Backoff(Duration.ofMillis(500), Duration.ofSeconds(30));
    private static final Duration POLL = Duration.ofMillis(200);

    /**
     * The lock timeout is below the usual deadlock timeout, so Upkeep gives way before the application is chosen to.
     * The other limits free the lock of a process that has died or frozen. Windows servers refuse the last one.
     */
    private static final String SESSION = """
            set lock_timeout = '500ms'; set statement_timeout = 0; set tcp_user_timeout = LEASE;
            set idle_session_timeout = LEASE; set idle_in_transaction_session_timeout = LEASE;
            do $$ begin set client_connection_check_interval = '500ms';
            exception when invalid_parameter_value then null; end $$
            """.replace("LEASE", String.valueOf(Bounded.LEASE.toMillis()));

    private final DSLContext session;
    private final Job<S> job;
    private final long id;
    private final StopSignal stop;

    private Execution(DSLContext session, Job<S> job, long id, StopSignal stop) {
        this.session = session;
        this.job = job;
        this.id = id;
        this.stop = stop;
    }

    /** Returns when the run comes to rest or the signal is raised; at once, with false, if another process holds it. */
    static <S> boolean attempt(Database database, Job<S> job, long id, StopSignal stop) {
        // A glance through the pool spares the server a new connection each time a follower looks.
        if (!Bounded.read(database, sql -> AdvisoryLocks.tryLock(sql, job.name()))) {
            return false;
        }
        try (Connection connection = database.dedicatedConnection()) {
            Bounded.limitSilence(connection);
            DSLContext session = database.sql(connection);
            Scripts.run(session, SESSION);
            if (!AdvisoryLocks.tryHold(session, job.name())) {
                return false;
            }
            Execution<S> execution = new Execution<>(session, job, id, stop);
            Optional<Duration> claimed = execution.claim();
            if (claimed.isPresent()) {
                Watchdog.guard(database, connection, () -> execution.execute(claimed.get()));
            }
            // Closing frees the lock only a moment later, which would hold up the job's next run.
            session.execute("select pg_advisory_unlock_all()");
            return claimed.isPresent();
        } catch (SQLException failure) {
            throw new org.jooq.exception.DataAccessException("No connection for " + job.name(), failure);
        }
    }

    private void execute(Duration firstDelay) {
        try {
            Duration delay = firstDelay;
            S checkpoint = job.resumed(Checkpoints.read(job, new Runs(session).get(id)));
            while (mayStepAfter(delay)) {
                Step<S> step = stepOrRecover(checkpoint);
                checkpoint = step.checkpoint();
                delay = step instanceof Step.Continue<S> next ? next.delay() : Duration.ZERO;
            }
            RunState state = withRun(runs -> runs.move(id, runs.lock(id).onRelease()));
            LOG.info("Run {} of {}: {}", id, job.name(), state.label());
        } catch (RuntimeException failure) {
            // Neither is the run's fault: it stays as it is, for whoever gets the lock next.
            if (Jobs.isPassing(failure)) {
                throw failure;
            }
            fail(failure);
        } catch (VirtualMachineError | LinkageError | AssertionError failure) {
            fail(failure);
        }
    }

    /** The delay before the first step, or empty when the run is not to be executed. */
    private Optional<Duration> claim() {
        return withRun(runs -> {
            RunState was = runs.lock(id);
            if (was.onRelease() != RunState.QUEUED) {
                runs.move(id, was.onRelease());
                return Optional.empty();
            }
            // A step that takes its process or its connection down each time must not do so for ever.
            int lost = was == RunState.RUNNING ? runs.countFailure(id, "Taken over from a process that was lost.") : 0;
            if (lost > MAX_LOST_OWNERS) {
                runs.fail(id, "It lost its process or its connection " + lost + " times in one step; see their logs.");
                return Optional.empty();
            }
            runs.move(id, RunState.RUNNING);
            runs.own(id, Jobs.thisProcess());
            return Optional.of(lost > PROMPT_TAKEOVERS ? backoff(lost - PROMPT_TAKEOVERS) : Duration.ZERO);
        });
    }

    /** Polling through the delay notices a pause, and keeps the session from looking frozen. */
    private boolean mayStepAfter(Duration delay) {
        long end = System.nanoTime() + delay.toNanos();
        while (!stop.isRaised() && new Runs(session).get(id).state() == RunState.RUNNING) {
            long left = end - System.nanoTime();
            if (left <= 0) {
                return true;
            }
            stop.await(Duration.ofNanos(Math.min(left, POLL.toNanos())));
        }
        return false;
    }

    private Step<S> stepOrRecover(S checkpoint) {
        try {
            return session.transactionResult(tx -> {
                AdvisoryLocks.shareMapping(tx.dsl());
                SchemaVersion.requireWritable(tx.dsl());
                return commit(tx.dsl(), job.step(tx.dsl(), id, checkpoint));
            });
        } catch (RuntimeException failure) {
            SqlFailure kind = SqlFailure.of(failure);
            if (!kind.isContention()) {
                throw failure;
            }
            return recover(checkpoint, kind).orElseGet(() -> retry(checkpoint, failure));
        }
    }

    private Optional<Step<S>> recover(S checkpoint, SqlFailure kind) {
        try {
            return session.transactionResult(tx -> {
                AdvisoryLocks.shareMapping(tx.dsl());
                return job.recover(tx.dsl(), id, checkpoint, kind).map(step -> commit(tx.dsl(), step));
            });
        } catch (RuntimeException failure) {
            if (!SqlFailure.of(failure).isContention()) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    private Step<S> commit(DSLContext tx, Step<S> step) {
        Runs runs = new Runs(tx);
        RunState state = runs.lock(id);
        if (!runs.save(id, Checkpoints.write(step.checkpoint()), step.progress())) {
            throw new UpkeepException(
                    "The job's connection changed under it; connect directly or through a pooler in session mode, not transaction mode.");
        }
        if (state.onStep(step) != state) {
            runs.move(id, state.onStep(step));
        }
        return step;
    }

    private Step<S> retry(S checkpoint, RuntimeException failure) {
        return withRun(runs -> {
            int failures = runs.countFailure(id, SqlFailure.describe(failure) + " Trying again.");
            if (failures > MAX_FAILURES) {
                runs.fail(id, SqlFailure.describe(failure) + " Gave up after " + failures + " tries.");
            }
            return new Step.Continue<>(checkpoint, runs.get(id).progress(), backoff(failures));
        });
    }

    private void fail(Throwable failure) {
        LOG.warn("Run {} of {} failed", id, job.name(), failure);
        withRun(runs -> runs.fail(id, SqlFailure.describe(failure)));
    }

    /**
     * A transaction on the run's row alone, which can wait for it without holding anyone up. On a schema that a newer
     * build has migrated it throws, and so leaves the run to that build.
     */
    private <T> T withRun(Function<Runs, T> work) {
        return session.transactionResult(tx -> {
            Database.setLocal(tx.dsl(), "lock_timeout", "0");
            SchemaVersion.requireWritable(tx.dsl());
            return work.apply(new Runs(tx.dsl()));
        });
    }

    private static Duration backoff(int failures) {
        return RETRY.after(failures, ThreadLocalRandom.current().nextLong());
    }
}
