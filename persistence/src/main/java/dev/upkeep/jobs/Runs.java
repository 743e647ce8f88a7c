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
    private static final Field<Integer> BACKEND = DSL.field("pg_backend_pid()", Integer.class);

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

    void trimHistory(String job) {
        sql.deleteFrom(RUNS)
                .where(RUNS.JOB.eq(job), RUNS.FINISHED_AT.isNotNull())
                .and(RUNS.ID.le(DSL.select(RUNS.ID)
                        .from(RUNS)
                        .where(RUNS.JOB.eq(job))
                        .orderBy(RUNS.ID.desc())
                        .limit(1)
                        .offset(KEPT_PER_JOB)))
                .execute();
    }

    List<Run> newest(Condition condition, int limit) {
        return sql.select(RUNS.fields())
                .select(DatabaseClock.NOW)
                .from(RUNS)
                .where(condition)
                .orderBy(RUNS.ID.desc())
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

    /** The caller holds the row's lock. */
    void move(long id, RunState state) {
        sql.update(RUNS)
                .set(RUNS.STATE, state.label())
                .set(RUNS.UPDATED_AT, DatabaseClock.NOW)
                .set(RUNS.FINISHED_AT, DSL.when(DSL.condition(DSL.inline(state.isFinished())), DatabaseClock.NOW))
                .where(RUNS.ID.eq(id), RUNS.FINISHED_AT.isNull())
                .execute();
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
