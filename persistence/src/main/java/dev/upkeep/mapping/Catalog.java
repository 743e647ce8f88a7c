package dev.upkeep.mapping;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;

/** Reads PostgreSQL's own catalog, for which there are no generated classes. */
public final class Catalog {
    private static final String TABLES = """
            select c.oid::bigint, n.nspname, c.relname
            from pg_class c join pg_namespace n on n.oid = c.relnamespace
            where c.relkind in ('r', 'p') and n.nspname !~ '^(pg_.*|information_schema|upkeep)$'
            """;

    private final DSLContext sql;

    public Catalog(DSLContext sql) {
        this.sql = sql;
    }

    /** The application's tables without their columns: those on the search path first, partitions left out. */
    public List<CatalogTable> tables() {
        return tables(TABLES + "and not c.relispartition order by pg_table_is_visible(c.oid) desc, 2, 3");
    }

    /** The table that a mapping means by {@code schema.table}, or by a bare name on the search path. */
    public Optional<CatalogTable> find(String path) {
        return tables(
                        TABLES
                                + "and (n.nspname || '.' || c.relname = ? or c.relname = ? and pg_table_is_visible(c.oid))",
                        path,
                        path)
                .stream()
                .findFirst()
                .map(this::withColumns);
    }

    /** The table that bears this one's name now. */
    public Optional<CatalogTable> reread(CatalogTable table) {
        return tables(TABLES + "and n.nspname = ?::name and c.relname = ?::name", table.schema(), table.name()).stream()
                .findFirst()
                .map(this::withColumns);
    }

    public CatalogTable withColumns(CatalogTable table) {
        return withColumns(List.of(table)).get(0);
    }

    public List<CatalogTable> withColumns(List<CatalogTable> tables) {
        Map<Long, List<CatalogColumn>> columns = sql.resultQuery(
                        """
                with recursive typed as (
                  select attrelid, attname, attnum, format_type(atttypid, atttypmod) as declared, atttypid as type
                  from pg_attribute where attrelid = any(?::bigint[]::oid[]) and attnum > 0 and not attisdropped
                  union all
                  select attrelid, attname, attnum, declared, typbasetype
                  from typed join pg_type t on t.oid = type and typtype = 'd')
                select attname, attnum, declared, typname, attrelid::bigint
                from typed join pg_type t on t.oid = type and typtype <> 'd' order by attnum
                """, (Object) tables.stream().map(CatalogTable::oid).toArray(Long[]::new))
                .fetchGroups(
                        row -> row.get(4, Long.class),
                        row -> new CatalogColumn(
                                row.get(0, String.class),
                                row.get(1, int.class),
                                row.get(2, String.class),
                                row.get(3, String.class)));
        return tables.stream()
                .map(table -> table.withColumns(columns.getOrDefault(table.oid(), List.of())))
                .toList();
    }

    /** The table itself and its partitions at every level, without their columns. */
    public List<CatalogTable> family(CatalogTable table) {
        return tables(TABLES + "and c.oid = any({0}) order by 1", table.family());
    }

    /** Whether a valid b-tree index without a predicate starts with the column. */
    public boolean isIndexed(CatalogTable table, String column) {
        return holds("""
                select exists (select from pg_index i
                  join pg_class c on c.oid = i.indexrelid join pg_am m on m.oid = c.relam and m.amname = 'btree'
                  join pg_attribute a on a.attrelid = i.indrelid and a.attnum = i.indkey[0]
                  where i.indrelid = ?::oid and a.attname = ? and i.indisvalid and i.indpred is null)
                """, table.oid(), column);
    }

    /** Whether row security applies to this session's reads of the table. */
    public boolean hidesRows(CatalogTable table) {
        return holds("select row_security_active(?::oid)", table.oid());
    }

    /** Whether other tables inherit from it. Their rows are read through it, but its triggers do not see them. */
    boolean hasHeirs(CatalogTable table) {
        return holds(
                "select exists (select from pg_inherits join pg_class c on c.oid = inhrelid where inhparent = ?::oid and not c.relispartition)",
                table.oid());
    }

    /** The zones that both Java and the server know. Names such as CET are left out: PostgreSQL may read them as a fixed offset, and Java does not. */
    public List<String> zones() {
        Set<String> known = ZoneId.getAvailableZoneIds();
        return sql
                .resultQuery("select name from pg_timezone_names where name like '%/%' or name in ('UTC', 'GMT')")
                .fetch(0, String.class)
                .stream()
                .filter(known::contains)
                .sorted()
                .toList();
    }

    private boolean holds(String query, Object... values) {
        return sql.fetchSingle(query, values).get(0, boolean.class);
    }

    private List<CatalogTable> tables(String query, Object... values) {
        return sql.resultQuery(query, values)
                .fetch(row -> new CatalogTable(
                        row.get(0, long.class), row.get(1, String.class), row.get(2, String.class), List.of()));
    }
}
