package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_STATE;
import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import dev.upkeep.database.Database;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.schema.generated.tables.records.LtvStateRecord;
import java.util.function.BiFunction;
import org.jooq.DSLContext;

/** Reads the totals only when they are whole. */
final class FinishedTotals {
    private FinishedTotals() {}

    /**
     * Runs in one MVCC snapshot. The lock comes before the snapshot, since a table that a rebuild has truncated looks
     * empty to older snapshots.
     */
    static <T> T read(Database database, BiFunction<DSLContext, LtvStateRecord, T> work) {
        try {
            return database.transactionResult(tx -> {
                tx.execute(
                        "set transaction isolation level repeatable read, read only; lock table {0} in access share mode nowait",
                        LTV_TOTALS);
                LtvStateRecord state = tx.fetchSingle(LTV_STATE);
                if (Stage.of(state) != Stage.READY) {
                    throw new RankingNotReadyException();
                }
                return work.apply(tx, state);
            });
        } catch (RuntimeException failure) {
            throw SqlFailure.of(failure) == SqlFailure.LOCK_TIMEOUT ? new RankingNotReadyException() : failure;
        }
    }
}
