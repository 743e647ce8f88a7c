package dev.upkeep.pruning;

import dev.upkeep.database.Database;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Explain;
import org.jooq.Query;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Asks the planner about a pass, which reads no row. */
public final class Estimates {
    /** Above this share of expired rows, reading every page in order beats visiting pages through an index. */
    private static final double DENSE = 0.1;

    private final DSLContext tx;

    public Estimates(DSLContext tx) {
        this.tx = tx;
    }

    public long rows(Table<?> table, Condition condition) {
        Explain plan = tx.explain(DSL.selectOne().from(table).where(condition));
        return (long) plan.rows();
    }

    /** Whether an index, partial or not, yields the pass's rows oldest first. */
    public boolean isIndexed(Pass pass) {
        Database.setLocal(tx, "enable_sort", "off");
        Query oldest = DSL.selectOne()
                .from(pass.table())
                .where(pass.expired())
                .orderBy(pass.time().key())
                .limit(1);
        String plan = tx.fetchSingle("explain (format json) {0}", oldest).get(0, String.class);
        Database.setLocal(tx, "enable_sort", "on");
        return !plan.contains("\"Node Type\": \"Sort\"");
    }

    long expired(Pass pass) {
        return rows(pass.table(), pass.expired());
    }

    Walk cheapestWalk(Pass pass) {
        boolean sparse = expired(pass) < DENSE * rows(pass.table(), DSL.noCondition());
        return sparse && isIndexed(pass) ? TimeWalk.START : PageWalk.START;
    }
}
