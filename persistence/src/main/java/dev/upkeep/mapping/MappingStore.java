package dev.upkeep.mapping;

import static dev.upkeep.schema.generated.Tables.MAPPED_COLUMNS;
import static dev.upkeep.schema.generated.Tables.MAPPED_TABLES;
import static dev.upkeep.schema.generated.Tables.MAPPING;

import dev.upkeep.database.SchemaVersion;
import dev.upkeep.schema.generated.tables.records.MappedColumnsRecord;
import dev.upkeep.schema.generated.tables.records.MappedTablesRecord;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;

/** The attached mapping, in Upkeep's own tables. */
public final class MappingStore {
    private MappingStore() {}

    /** Empty when Upkeep is not attached. */
    public static Optional<Sources> load(DSLContext sql) {
        if (SchemaVersion.of(sql) == 0) {
            return Optional.empty();
        }
        Map<String, String[]> stored = sql.selectFrom(MAPPING).fetchMap(MAPPING.KEY, MAPPING.VALUE);
        if (stored.isEmpty()) {
            return Optional.empty();
        }
        Map<MappingKey, List<String>> values = new EnumMap<>(MappingKey.class);
        for (MappingKey key : MappingKey.values()) {
            String[] value = stored.get(key.path());
            if (value != null) {
                values.put(key, List.of(value));
            }
        }
        Mapping mapping = new Mapping(values);
        return Optional.of(new Sources(mapping, tables(sql, mapping)));
    }

    /** Replaces the mapping. Tables other than the unchanged ones get a new generation. */
    public static void save(DSLContext tx, Sources sources, Set<Section> unchanged) {
        tx.deleteFrom(MAPPING).execute();
        sources.mapping()
                .values()
                .forEach((key, value) -> tx.insertInto(MAPPING, MAPPING.KEY, MAPPING.VALUE)
                        .values(key.path(), value.toArray(String[]::new))
                        .execute());
        tx.deleteFrom(MAPPED_TABLES)
                .where(MAPPED_TABLES.SECTION.notIn(
                        unchanged.stream().map(Section::label).toList()))
                .execute();
        tx.deleteFrom(MAPPED_COLUMNS).execute();
        for (MappedTable table : sources.tables().values()) {
            saveTable(tx, table.section(), table.catalog());
            table.catalog().columns().forEach(column -> saveColumn(tx, table.section(), column));
        }
    }

    private static void saveTable(DSLContext tx, Section section, CatalogTable table) {
        tx.insertInto(
                        MAPPED_TABLES,
                        MAPPED_TABLES.SECTION,
                        MAPPED_TABLES.SCHEMA_NAME,
                        MAPPED_TABLES.TABLE_NAME,
                        MAPPED_TABLES.TABLE_OID)
                .values(section.label(), table.schema(), table.name(), table.oid())
                .onConflict(MAPPED_TABLES.SECTION)
                .doUpdate()
                .setAllToExcluded()
                .execute();
    }

    private static void saveColumn(DSLContext tx, Section section, CatalogColumn column) {
        tx.executeInsert(new MappedColumnsRecord(
                section.label(), column.name(), column.number(), column.declaredType(), column.baseType()));
    }

    private static Map<Section, MappedTable> tables(DSLContext sql, Mapping mapping) {
        Map<String, List<CatalogColumn>> columns = sql.selectFrom(MAPPED_COLUMNS)
                .fetchGroups(
                        MAPPED_COLUMNS.SECTION,
                        row -> new CatalogColumn(
                                row.getColumnName(), row.getColumnNumber(), row.getDeclaredType(), row.getBaseType()));
        Map<Section, MappedTable> tables = new EnumMap<>(Section.class);
        for (MappedTablesRecord row : sql.fetch(MAPPED_TABLES)) {
            Section section = Section.valueOf(row.getSection().toUpperCase(Locale.ROOT));
            CatalogTable table = new CatalogTable(
                    row.getTableOid(),
                    row.getSchemaName(),
                    row.getTableName(),
                    columns.getOrDefault(row.getSection(), List.of()));
            tables.put(section, new MappedTable(section, mapping, table, row.getGeneration()));
        }
        return tables;
    }
}
