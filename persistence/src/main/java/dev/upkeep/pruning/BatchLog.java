package dev.upkeep.pruning;

import static dev.upkeep.schema.generated.Tables.PRUNE_BATCHES;
import static dev.upkeep.schema.generated.Tables.RUNS;

import dev.upkeep.schema.generated.tables.records.PruneBatchesRecord;
import java.time.Duration;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.impl.DSL;

/** The batches of past and present runs: the newest 5,000 of a run, for a job's newest 100 runs. */
public final class BatchLog {
    public static final int KEPT_PER_RUN = 5_000;
    private static final int KEPT_RUNS = 100;

    private final DSLContext sql;

    public BatchLog(DSLContext sql) {
        this.sql = sql;
    }

    public void add(long run, Batch batch) {
        int number = insert(run, batch);
        if (number == 1) {
            dropOldRuns(run);
        } else if (number > KEPT_PER_RUN) {
            drop(run, number - KEPT_PER_RUN);
        }
    }

    /** The run's batches after a number, oldest first. */
    public List<Batch.Logged> after(long run, int number) {
        return sql.selectFrom(PRUNE_BATCHES)
                .where(PRUNE_BATCHES.RUN_ID.eq(run), PRUNE_BATCHES.NUMBER.gt(number))
                .orderBy(PRUNE_BATCHES.NUMBER)
                .fetch(BatchLog::logged);
    }

    int nextNumber(long run) {
        return sql.fetchSingle(following(run)).value1();
    }

    private int insert(long run, Batch batch) {
        return sql.insertInto(PRUNE_BATCHES)
                .set(PRUNE_BATCHES.RUN_ID, run)
                .set(PRUNE_BATCHES.NUMBER, following(run))
                .set(PRUNE_BATCHES.PHASE, batch.phase())
                .set(PRUNE_BATCHES.OUTCOME, batch.outcome().name())
                .set(PRUNE_BATCHES.THROTTLE, batch.throttle().name())
                .set(PRUNE_BATCHES.SIZE, batch.size())
                .set(PRUNE_BATCHES.ROW_COUNT, batch.tally().rows())
                .set(PRUNE_BATCHES.USER_COUNT, batch.tally().users())
                .set(PRUNE_BATCHES.SKIPPED, batch.tally().skipped())
                .set(PRUNE_BATCHES.OLDEST, batch.tally().oldest())
                .set(PRUNE_BATCHES.NEWEST, batch.tally().newest())
                .set(PRUNE_BATCHES.MILLIS, (int) batch.took().toMillis())
                .set(PRUNE_BATCHES.DELAY_MILLIS, (int) batch.delay().toMillis())
                .returningResult(PRUNE_BATCHES.NUMBER)
                .fetchSingle()
                .value1();
    }

    private static Select<Record1<Integer>> following(long run) {
        return DSL.select(DSL.coalesce(DSL.max(PRUNE_BATCHES.NUMBER), 0).plus(1))
                .from(PRUNE_BATCHES)
                .where(PRUNE_BATCHES.RUN_ID.eq(run));
    }

    private void drop(long run, int number) {
        sql.deleteFrom(PRUNE_BATCHES)
                .where(PRUNE_BATCHES.RUN_ID.eq(run), PRUNE_BATCHES.NUMBER.eq(number))
                .execute();
    }

    private void dropOldRuns(long run) {
        sql.deleteFrom(PRUNE_BATCHES)
                .where(PRUNE_BATCHES.RUN_ID.in(DSL.select(RUNS.ID)
                        .from(RUNS)
                        .where(RUNS.JOB.eq(DSL.select(RUNS.JOB).from(RUNS).where(RUNS.ID.eq(run))))
                        .orderBy(RUNS.ID.desc())
                        .offset(KEPT_RUNS)))
                .execute();
    }

    private static Batch.Logged logged(PruneBatchesRecord row) {
        Batch.Tally tally = new Batch.Tally(
                row.getRowCount(), row.getUserCount(), row.getSkipped(), row.getOldest(), row.getNewest());
        return new Batch.Logged(
                row.getNumber(),
                row.getAt(),
                new Batch(
                        row.getPhase(),
                        Outcome.valueOf(row.getOutcome()),
                        Throttle.valueOf(row.getThrottle()),
                        row.getSize(),
                        tally,
                        Duration.ofMillis(row.getMillis()),
                        Duration.ofMillis(row.getDelayMillis())));
    }
}
