package dev.upkeep.jobs;

import static dev.upkeep.schema.generated.Tables.RUNS;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.schema.generated.tables.records.RunsRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.JSONB;
import org.jooq.impl.DSL;

/** The statements on the table of runs. */
final class Runs {
    private static final int KEPT_PER_JOB = 500;
    static final Field<Integer> BACKEND = DSL.field("pg_backend_pid()", Integer.class);

    private final DSLContext sql;

    Runs(DSLContext sql) {
        this.sql = sql;
    }

    /** Empty when the job already has an unfinished run. */
    Optional<Long> insert(String job, JSONB checkpoint, boolean scheduled) {
        return sql.insertInto(RUNS, RUNS.JOB, RUNS.CHECKPOINT, RUNS.SCHEDULED)
                .values(job, checkpoint, scheduled)
                .onConflictDoNothing()
                .returningResult(RUNS.ID)
                .fetchOptional(RUNS.ID);
    }

    /** The last success stays however many failures follow it, since it tells how fresh the results are. */
    void trimHistory(String job) {
        sql.deleteFrom(RUNS)
                .where(RUNS.JOB.eq(job), RUNS.FINISHED_AT.isNotNull())
                .and(RUNS.ID.le(DSL.select(RUNS.ID)
                        .from(RUNS)
                        .where(RUNS.JOB.eq(job))
                        .orderBy(RUNS.ID.desc())
                        .limit(1)
                        .offset(KEPT_PER_JOB)))
                .and(RUNS.ID.isDistinctFrom(DSL.select(DSL.max(RUNS.ID))
                        .from(RUNS)
                        .where(RUNS.JOB.eq(job), RUNS.STATE.eq(RunState.SUCCEEDED.label()))))
                .execute();
    }

    List<Run> newest(Condition condition, int limit) {
        return pictures(condition, RUNS.ID, limit);
    }

    List<Run> lastEnded(int limit) {
        return pictures(RUNS.FINISHED_AT.isNotNull(), RUNS.FINISHED_AT, limit);
    }

    private List<Run> pictures(Condition condition, Field<?> highestFirst, int limit) {
        return sql.select(RUNS.fields())
                .select(DatabaseClock.NOW)
                .from(RUNS)
                .where(condition)
                .orderBy(highestFirst.desc())
                .limit(limit)
                .fetch(row -> picture(row.into(RUNS), row.get(DatabaseClock.NOW)));
    }

    Run get(long id) {
        return newest(RUNS.ID.eq(id), 1).stream().findFirst().orElseThrow(() -> unknown(id));
    }

    RunState lock(long id) {
        return sql.select(RUNS.STATE)
                .from(RUNS)
                .where(RUNS.ID.eq(id))
                .forNoKeyUpdate()
                .fetchOptional(row -> RunState.of(row.value1()))
                .orElseThrow(() -> unknown(id));
    }

    /** Returns the new state. The caller holds the row's lock. */
    RunState move(long id, RunState state) {
        sql.update(RUNS)
                .set(RUNS.STATE, state.label())
                .set(RUNS.UPDATED_AT, DatabaseClock.NOW)
                .set(RUNS.FINISHED_AT, DSL.when(DSL.condition(DSL.inline(state.isFinished())), DatabaseClock.NOW))
                .where(RUNS.ID.eq(id), RUNS.FINISHED_AT.isNull(), RUNS.STATE.ne(state.label()))
                .execute();
        return state;
    }

    RunState fail(long id, String reason) {
        sql.update(RUNS)
                .set(RUNS.MESSAGE, reason)
                .where(RUNS.ID.eq(id), RUNS.FINISHED_AT.isNull())
                .execute();
        return move(id, RunState.FAILED);
    }

    /** Queues the job's run again if it had stopped by itself. */
    Optional<Long> resumeStopped(String job) {
        return sql.update(RUNS)
                .set(RUNS.STATE, RunState.STOPPED.onResume().label())
                .set(RUNS.UPDATED_AT, DatabaseClock.NOW)
                .where(RUNS.JOB.eq(job), RUNS.FINISHED_AT.isNull(), RUNS.STATE.eq(RunState.STOPPED.label()))
                .returningResult(RUNS.ID)
                .fetchOptional(RUNS.ID);
    }

    Optional<Run> unfinished(String job) {
        return newest(RUNS.JOB.eq(job).and(RUNS.FINISHED_AT.isNull()), 1).stream()
                .findFirst();
    }

    /** Whether the table exists and the role's grants let it run jobs. It needs no right in the schema. */
    boolean isWritable() {
        return sql.fetchSingle("""
                select exists (select from pg_class c join pg_namespace n on n.oid = c.relnamespace
                  where n.nspname = 'upkeep' and c.relname = 'runs' and has_any_column_privilege(c.oid, 'insert'))
                """).get(0, boolean.class);
    }

    void own(long id, String owner) {
        sql.update(RUNS)
                .set(RUNS.OWNER, owner)
                .set(RUNS.OWNER_BACKEND, BACKEND)
                .set(RUNS.STARTED_AT, DSL.coalesce(RUNS.STARTED_AT, DatabaseClock.NOW))
                .where(RUNS.ID.eq(id))
                .execute();
    }

    /** False when this is not the backend that took the run up. */
    boolean save(long id, JSONB checkpoint, Progress progress) {
        return sql.update(RUNS)
                        .set(RUNS.CHECKPOINT, checkpoint)
                        .set(RUNS.PHASE, progress.phase())
                        .set(RUNS.DONE, progress.done())
                        .set(RUNS.TOTAL, progress.total())
                        .set(RUNS.MESSAGE, progress.message())
                        .set(RUNS.FAILURES, 0)
                        .set(RUNS.UPDATED_AT, DatabaseClock.NOW)
                        .where(RUNS.ID.eq(id), RUNS.OWNER_BACKEND.eq(BACKEND), RUNS.FINISHED_AT.isNull())
                        .execute()
                == 1;
    }

    /** Returns how many steps in a row have now failed. */
    int countFailure(long id, String reason) {
        return sql.update(RUNS)
                .set(RUNS.FAILURES, RUNS.FAILURES.plus(1))
                .set(RUNS.MESSAGE, reason)
                .where(RUNS.ID.eq(id))
                .returningResult(RUNS.FAILURES)
                .fetchSingle()
                .value1();
    }

    private static BadInputException unknown(long id) {
        return new BadInputException("There is no run " + id + "; `upkeep jobs list` shows them.");
    }

    private static Run picture(RunsRecord row, Instant now) {
        return new Run(
                row.getId(),
                row.getJob(),
                RunState.of(row.getState()),
                new Progress(row.getPhase(), row.getDone(), row.getTotal(), row.getMessage()),
                row.getCheckpoint().data(),
                row.getScheduled(),
                row.getStartedBy(),
                row.getOwner(),
                row.getCreatedAt(),
                row.getStartedAt(),
                row.getUpdatedAt(),
                row.getFinishedAt(),
                now);
    }
}
