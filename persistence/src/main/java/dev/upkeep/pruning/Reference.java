package dev.upkeep.pruning;

import dev.upkeep.mapping.CatalogTable;
import java.util.List;
import org.jooq.DSLContext;

/**
 * A foreign key that a delete would reach, directly or at the end of a chain of cascades.
 *
 * @param table the table that holds the key
 * @param indexed false when each deleted row costs a scan of that table
 */
public record Reference(String table, String constraint, Effect effect, boolean indexed) {
    /** What becomes of a referring row. */
    public enum Effect {
        CASCADES,
        CLEARS,
        BLOCKS
    }

    public String describe() {
        String what = switch (effect) {
            case CASCADES -> " are deleted too, and are not archived";
            case CLEARS -> " have their reference cleared";
            case BLOCKS -> " block the delete, and the run fails at the first one";
        };
        return "Referring rows of " + table + what + " (" + constraint + ")."
                + (indexed ? "" : " The key has no index, so each deleted row scans that table.");
    }

    static List<Reference> into(DSLContext sql, CatalogTable table) {
        return sql.resultQuery("""
                with recursive reached (oid) as (
                  select unnest({0})
                  union
                  select conrelid from pg_constraint join reached r on confrelid = r.oid where confdeltype = 'c')
                select conrelid::regclass::text, conname, confdeltype::text,
                       exists (select from pg_index where indrelid = conrelid and indkey[0] = any(conkey) and indisvalid)
                from pg_constraint
                where contype = 'f' and conparentid = 0 and confrelid in (select oid from reached) order by 1, 2
                """, table.family())
                .fetch(row -> new Reference(
                        row.get(0, String.class),
                        row.get(1, String.class),
                        effect(row.get(2, String.class)),
                        row.get(3, boolean.class)));
    }

    private static Effect effect(String action) {
        return switch (action) {
            case "c" -> Effect.CASCADES;
            case "n", "d" -> Effect.CLEARS;
            default -> Effect.BLOCKS;
        };
    }
}
