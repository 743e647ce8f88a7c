package dev.upkeep.pruning;

import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * How a table lies on disk now.
 *
 * @param partitions one for a plain table
 * @param pages the length of the longest partition
 */
public record Layout(int partitions, long pages) {
    static Layout of(DSLContext sql, Pass pass) {
        return sql.resultQuery("""
                select count(*), max(pg_relation_size(relid)) / current_setting('block_size')::int
                from (select relid::oid from pg_partition_tree({0}::oid) union select {0}::oid) family
                """, DSL.val(pass.mapped().catalog().oid()))
                .fetchSingle(row -> new Layout(row.get(0, int.class), row.get(1, long.class)));
    }
}
