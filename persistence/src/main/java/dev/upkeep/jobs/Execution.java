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
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Executes one run on a connection of its own, for as long as that connection holds the job's lock. */
final class Execution<S> {
    private static final Logger LOG = LoggerFactory.getLogger(Execution.class);
    private static final int MAX_FAILURES = 8;
    private static final Duration POLL = Duration.ofMillis(200);
    private static final String PROCESS =
            java.lang.management.ManagementFactory.getRuntimeMXBean().getName();

    /**
     * The lock timeout is below the usual deadlock timeout, so Upkeep gives way before the application is chosen to.
     * The other limits free the lock of a process that has died or frozen. Windows servers refuse the last one.
     */
    private static final String SESSION = """
            set lock_timeout = '500ms'; set statement_timeout = 0; set tcp_user_timeout = '30s';
            set idle_session_timeout = '30s'; set idle_in_transaction_session_timeout = '30s';
            do $$ begin set client_connection_check_interval = '500ms';
            exception when invalid_parameter_value then null; end $$
            """;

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

    /** Returns when the run comes to rest or the signal is raised; at once if another process holds the job. */
    static <S> void attempt(Database database, Job<S> job, long id, StopSignal stop) {
        // A glance through the pool spares the server a new connection each time a follower looks.
        if (!AdvisoryLocks.tryLock(database.sql(), job.name())) {
            return;
        }
        try (Connection connection = database.dedicatedConnection()) {
            DSLContext session = database.sql(connection);
            Scripts.run(session, SESSION);
            if (AdvisoryLocks.tryHold(session, job.name())) {
                new Execution<>(session, job, id, stop).execute();
                // Closing frees the lock only a moment later, which would hold up the job's next run.
                session.execute("select pg_advisory_unlock_all()");
            }
        } catch (SQLException failure) {
            throw new org.jooq.exception.DataAccessException("No connection for " + job.name(), failure);
        }
    }

    private void execute() {
        if (!claim()) {
            return;
        }
        try {
            Duration delay = Duration.ZERO;
            S checkpoint = job.resumed(Checkpoints.read(job, new Runs(session).get(id)));
            while (mayStepAfter(delay)) {
                S from = checkpoint;
                Step<S> step = stepOrRecover(from);
                checkpoint = step.checkpoint();
                delay = step instanceof Step.Continue<S> next ? next.delay() : Duration.ZERO;
            }
            transition(RunState::onRelease);
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    private boolean claim() {
        return session.transactionResult(tx -> {
            SchemaVersion.requireWritable(tx.dsl());
            Database.setLocal(tx.dsl(), "lock_timeout", "0");
            Runs runs = new Runs(tx.dsl());
            RunState state = runs.lock(id).onRelease();
            runs.move(id, state == RunState.QUEUED ? RunState.RUNNING : state);
            if (state == RunState.QUEUED) {
                runs.own(id, PROCESS);
            }
            return state == RunState.QUEUED;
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
            return session.transactionResult(tx -> job.recover(tx.dsl(), id, checkpoint, kind)
                    .map(step -> commit(tx.dsl(), step))
                    .orElseGet(() -> retry(tx.dsl(), checkpoint, failure)));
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

    private Step<S> retry(DSLContext tx, S checkpoint, RuntimeException failure) {
        Runs runs = new Runs(tx);
        int failures = runs.countFailure(id, SqlFailure.describe(failure) + " Trying again.");
        if (failures > MAX_FAILURES) {
            throw failure;
        }
        long millis = Math.min(30_000, 250L << failures);
        return new Step.Continue<>(
                checkpoint,
                runs.get(id).progress(),
                Duration.ofMillis(ThreadLocalRandom.current().nextLong(millis / 2, millis)));
    }

    /** A lost connection is not the run's fault: it stays as it is, for whoever gets the lock next. */
    private void fail(RuntimeException failure) {
        if (SqlFailure.of(failure) == SqlFailure.CONNECTION) {
            throw failure;
        }
        LOG.warn("Run {} of {} failed", id, job.name(), failure);
        session.transaction(tx -> {
            Database.setLocal(tx.dsl(), "lock_timeout", "0");
            Runs runs = new Runs(tx.dsl());
            runs.countFailure(id, SqlFailure.describe(failure));
            runs.move(id, RunState.FAILED);
        });
    }

    private void transition(UnaryOperator<RunState> change) {
        session.transaction(tx -> {
            Database.setLocal(tx.dsl(), "lock_timeout", "0");
            Runs runs = new Runs(tx.dsl());
            runs.move(id, change.apply(runs.lock(id)));
        });
    }
}
