package dev.upkeep.alerts;

import dev.upkeep.mapping.Sources;
import dev.upkeep.pruning.Estimates;
import dev.upkeep.pruning.Pass;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * The work that waits, read cheaply.
 *
 * @param expired alerts past their retention
 * @param exact false when there are too many to count quickly, and the figure is the planner's estimate
 * @param pendingUsers users who wait for a recount, once for each batch that named them
 * @param recountDue also true when everyone is yet to be counted
 */
public record AlertBacklog(Retention retention, long expired, boolean exact, long pendingUsers, boolean recountDue) {
    private static final int MOST_COUNTED = 100_000;

    public static AlertBacklog read(DSLContext tx, Sources sources) {
        Expiry expiry = Expiry.now(tx, sources);
        Estimates estimates = new Estimates(tx);
        Table<?> table = sources.alerts().table();
        boolean small = estimates.rows(table, DSL.noCondition()) <= MOST_COUNTED;
        long expired = 0;
        boolean exact = true;
        for (Pass pass : expiry.passes()) {
            long counted = small || estimates.isIndexed(pass) ? count(tx, table, pass) : -1;
            boolean complete = counted >= 0 && counted < MOST_COUNTED;
            expired += complete ? counted : Math.max(counted, estimates.rows(table, pass.expired()));
            exact &= complete;
        }
        PendingRecounts pending = new PendingRecounts(tx);
        return new AlertBacklog(expiry.retention(), expired, exact, pending.size(), pending.exist());
    }

    private static int count(DSLContext tx, Table<?> table, Pass pass) {
        return tx.fetchCount(DSL.selectOne()
                .from(table)
                .where(pass.expired())
                .orderBy(pass.time().key())
                .limit(MOST_COUNTED));
    }
}
