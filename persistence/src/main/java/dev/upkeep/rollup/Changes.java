package dev.upkeep.rollup;

import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * What one step adds, shaped as {@link Feed} describes. Read each part once.
 *
 * @param rows the range of the application's table; summed on its own, its constant sign costs nothing
 * @param corrections the logged changes and the loans
 */
public record Changes(Table<?> rows, Table<?> corrections) {
    public Table<?> all() {
        return DSL.select(rows.fields())
                .from(rows)
                .unionAll(DSL.select(corrections.fields()).from(corrections))
                .asTable(rows.getName());
    }
}
