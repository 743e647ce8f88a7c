package dev.upkeep.mapping;

import java.util.List;
import java.util.Optional;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.impl.DSL;

/** A table and some or all of its columns. */
public record CatalogTable(long oid, String schema, String name, List<CatalogColumn> columns) {
    public Optional<CatalogColumn> column(String column) {
        return columns.stream()
                .filter(candidate -> candidate.name().equals(column))
                .findFirst();
    }

    public Name sqlName() {
        return DSL.name(schema, name);
    }

    /** The name as a mapping spells it. */
    public String path() {
        return schema + "." + name;
    }

    CatalogTable withColumns(List<CatalogColumn> others) {
        return new CatalogTable(oid, schema, name, others);
    }

    /** The oids of the table and of its partitions at every level, as an SQL array. */
    public Field<Object> family() {
        return DSL.field("(array(select relid::oid from pg_partition_tree({0}::oid)) || {0}::oid)", DSL.inline(oid));
    }
}
