package dev.upkeep.mapping;

import dev.upkeep.database.BadInputException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Resolves a mapping against a database, or says which key is wrong. It changes nothing. */
public final class MappingCheck {
    private final Catalog catalog;
    private final Mapping mapping;

    private MappingCheck(Catalog catalog, Mapping mapping) {
        this.catalog = catalog;
        this.mapping = mapping;
    }

    /** The sources as they would be read once attached. */
    public static Sources resolve(DSLContext sql, Mapping mapping) {
        return new MappingCheck(new Catalog(sql), mapping).resolve();
    }

    private Sources resolve() {
        checkZones();
        checkCurrency();
        Map<Section, MappedTable> tables = new EnumMap<>(Section.class);
        for (Section section : mapping.sections()) {
            CatalogTable table = table(section);
            section.keys().stream().filter(key -> key.kind().namesColumns()).forEach(key -> checkColumns(key, table));
            List<CatalogColumn> columns = mapping.columns(section).stream()
                    .map(name -> table.column(name).orElseThrow())
                    .toList();
            tables.put(section, new MappedTable(section, mapping, table.withColumns(columns), 0));
        }
        Sources sources = new Sources(mapping, tables);
        checkUserIds(sources);
        checkWrittenColumns();
        return sources;
    }

    private void checkZones() {
        List<String> known = catalog.zones();
        for (MappingKey key : List.of(MappingKey.TIME_ZONE, MappingKey.STORED_TIME_ZONE)) {
            for (String zone : mapping.list(key)) {
                if (!known.contains(zone)) {
                    throw wrong(key, zone, "is not a time zone of the form Region/City" + Nearest.hint(zone, known));
                }
            }
        }
    }

    /** Codes outside ISO 4217, such as a shop's own points, are welcome. */
    private void checkCurrency() {
        for (String code : mapping.list(MappingKey.INVOICES_DEFAULT_CURRENCY)) {
            if (!code.strip().matches("\\p{Alnum}{2,12}")) {
                throw wrong(
                        MappingKey.INVOICES_DEFAULT_CURRENCY,
                        code,
                        "is not a currency code; write one such as \"EUR\".");
            }
        }
    }

    private CatalogTable table(Section section) {
        MappingKey key = section.tableKey();
        String path = mapping.get(key);
        CatalogTable table = catalog.find(path)
                .orElseThrow(() -> wrong(
                        key,
                        path,
                        "is not a table in this database"
                                + Nearest.hint(
                                        path,
                                        catalog.tables().stream()
                                                .flatMap(other -> Stream.of(other.path(), other.name()))
                                                .filter(name -> !name.equals(path))
                                                .toList())));
        if (catalog.hasHeirs(table)) {
            throw wrong(
                    key,
                    path,
                    "has tables that inherit from it, whose changes Upkeep cannot see; map a plain or partitioned table.");
        }
        return table;
    }

    private void checkColumns(MappingKey key, CatalogTable table) {
        List<String> fitting = table.columns().stream()
                .filter(column -> key.kind().accepts(column.type()))
                .map(CatalogColumn::name)
                .toList();
        for (String name : mapping.list(key)) {
            if (!fitting.contains(name)) {
                String fault = table.column(name)
                        .map(column -> "has the type " + column.declaredType() + " but must be "
                                + key.kind().acceptedTypes() + " column")
                        .orElse("is not a column of " + table.path());
                throw wrong(key, name, fault + Nearest.hint(name, fitting));
            }
        }
    }

    private void checkUserIds(Sources sources) {
        CatalogColumn id = sources.table(Section.USERS).column(MappingKey.USERS_ID);
        for (MappingKey key :
                List.of(MappingKey.INVOICES_USER_ID, MappingKey.EVENTS_USER_ID, MappingKey.ALERTS_USER_ID)) {
            Section section = Objects.requireNonNull(key.section());
            if (sources.has(section) && sources.table(section).column(key).type() != id.type()) {
                throw wrong(
                        key,
                        mapping.get(key),
                        "has the type " + sources.table(section).column(key).declaredType() + " but users.id has "
                                + id.declaredType() + "; name the column that refers to the user.");
            }
        }
    }

    /** A column that Upkeep writes must have no second meaning. */
    private void checkWrittenColumns() {
        for (MappingKey written : List.of(MappingKey.USERS_UNVIEWED_ALERTS, MappingKey.ALERTS_VIEWED_AT)) {
            for (MappingKey other : Objects.requireNonNull(written.section()).keys()) {
                if (other != written
                        && other.kind().namesColumns()
                        && mapping.list(written).stream().anyMatch(mapping.list(other)::contains)) {
                    throw wrong(
                            written,
                            mapping.get(written),
                            "is also mapped as " + other.path() + "; name a column of its own.");
                }
            }
        }
    }

    private static BadInputException wrong(MappingKey key, String value, String fault) {
        return new BadInputException("In the mapping, " + key.path() + " = \"" + value + "\" " + fault);
    }
}
