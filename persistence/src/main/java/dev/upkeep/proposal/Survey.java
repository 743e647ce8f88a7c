package dev.upkeep.proposal;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/**
 * The application's tables with their columns and keys, read once.
 *
 * @param zones the time zones that a mapping may name
 */
public record Survey(List<CatalogTable> tables, List<Key> keys, List<String> zones) {
    private static final int MOST_TABLES = 20_000;

    /**
     * A key of one column.
     *
     * @param target the oid of the table that a foreign key refers to, or zero for a primary key
     */
    public record Key(long table, String column, long target, String targetColumn) {}

    static Survey of(DSLContext sql) {
        Catalog catalog = new Catalog(sql);
        List<CatalogTable> tables = catalog.tables();
        if (tables.size() > MOST_TABLES) {
            throw new UpkeepException("This database has over 20,000 tables, too many to choose from; write the mapping"
                    + " by hand and run `upkeep attach`.");
        }
        return new Survey(catalog.withColumns(tables), keys(sql), catalog.zones());
    }

    /** The table that a mapping means by this name. */
    public Optional<CatalogTable> table(String path) {
        return tables.stream()
                .filter(table -> table.path().equals(path) || table.name().equals(path))
                .findFirst();
    }

    Optional<String> primaryKey(CatalogTable table) {
        return keysBetween(table.oid(), 0).map(Key::column).findFirst();
    }

    Stream<Key> keysBetween(long table, long target) {
        return keys.stream().filter(key -> key.table() == table && key.target() == target);
    }

    Stream<Key> referencesTo(CatalogTable table) {
        return keys.stream().filter(key -> key.target() == table.oid() && key.table() != table.oid());
    }

    private static List<Key> keys(DSLContext sql) {
        return sql.resultQuery("""
                select k.conrelid::bigint, a.attname, k.confrelid::bigint, coalesce(f.attname, '')
                from pg_constraint k join pg_attribute a on a.attrelid = k.conrelid and a.attnum = k.conkey[1]
                left join pg_attribute f on f.attrelid = k.confrelid and f.attnum = k.confkey[1]
                where k.contype in ('p', 'f') and cardinality(k.conkey) = 1 and k.conparentid = 0 order by 1, a.attnum
                """)
                .fetch(row -> new Key(
                        row.get(0, long.class),
                        row.get(1, String.class),
                        row.get(2, long.class),
                        row.get(3, String.class)));
    }
}
