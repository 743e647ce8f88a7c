package dev.upkeep.pruning;

import org.jooq.DSLContext;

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
                from (select distinct unnest({0}) as relid) family
                """, pass.mapped().catalog().family())
                .fetchSingle(row -> new Layout(row.get(0, int.class), row.get(1, long.class)));
    }
}
