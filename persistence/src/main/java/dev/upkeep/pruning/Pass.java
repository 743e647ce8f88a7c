package dev.upkeep.pruning;

import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.schema.UserId;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * One kind of row to delete. The role needs SELECT and DELETE on the table, and UPDATE on any one of its columns,
 * without which PostgreSQL does not let it skip locked rows.
 *
 * @param name the phase, as the run shows it
 * @param time the column by which the rows expire, never null in an expired row
 * @param expired which rows go, in a form that an index on the time can serve
 */
public record Pass(
        String name,
        MappedTable mapped,
        TimeColumn time,
        Condition expired,
        Field<String> id,
        Field<UserId> user,
        Field<String> summary) {
    Table<?> table() {
        return mapped.table();
    }

    /** Where a row lies in its partition. */
    Field<Object> place() {
        return mapped.field("ctid", SQLDataType.OTHER);
    }

    Field<Object> partition() {
        return mapped.field("tableoid", SQLDataType.OTHER);
    }

    /** The same rows, in a form that keeps the planner from leaving a scan by place for an index. */
    Condition expiredWithoutIndex() {
        return DSL.condition("coalesce({0}, false)", expired);
    }
}
