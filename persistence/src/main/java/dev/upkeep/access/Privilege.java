package dev.upkeep.access;

import dev.upkeep.database.Scripts;
import dev.upkeep.mapping.CatalogTable;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/**
 * One right on one of the application's objects.
 *
 * @param table empty for a right on the schema
 * @param column empty for a right on the whole table
 */
public record Privilege(String action, String schema, String table, String column) {
    static Privilege onSchemaOf(CatalogTable table) {
        return new Privilege("usage", table.schema(), "", "");
    }

    static Privilege onTable(String action, CatalogTable table) {
        return onColumn(action, table, "");
    }

    static Privilege onColumn(String action, CatalogTable table, String column) {
        return new Privilege(action, table.schema(), table.name(), column);
    }

    /** Whether the role has it in any way: directly, through another role, or as everyone does. */
    public boolean isHeldBy(DSLContext sql, String role) {
        return sql.fetchSingle("""
                select coalesce(bool_or(case
                  when w.tab = '' then has_schema_privilege(w.role, n.oid, w.action)
                  when w.col = '' then has_table_privilege(w.role, c.oid, w.action)
                  else has_column_privilege(w.role, c.oid, a.attnum, w.action) end), false)
                from (values (?::name, ?::text, ?::name, ?::name, ?::name)) w (role, action, nsp, tab, col)
                join pg_namespace n on n.nspname = w.nsp
                left join pg_class c on c.relnamespace = n.oid and c.relname = w.tab
                left join pg_attribute a on a.attrelid = c.oid and a.attname = w.col
                """, role, action, schema, table, column).get(0, boolean.class);
    }

    /** The right as GRANT and REVOKE spell it. */
    public String clause() {
        if (table.isEmpty()) {
            return action + " on schema " + Scripts.quoted(schema);
        }
        String columns = column.isEmpty() ? "" : " (" + Scripts.quoted(column) + ")";
        return action + columns + " on " + Scripts.quoted(schema, table);
    }

    /** The right in words, such as {@code SELECT on public.orders.amount}. */
    public String describe() {
        return action.toUpperCase(Locale.ROOT) + " on "
                + Stream.of(schema, table, column)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("."));
    }

    boolean isOnWholeTable() {
        return !table.isEmpty() && column.isEmpty();
    }
}
