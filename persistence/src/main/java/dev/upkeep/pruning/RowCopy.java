package dev.upkeep.pruning;

import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.MappedTable;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** A table's rows as JSON objects of each column's own text form, which every type reads back exactly. */
final class RowCopy {
    private static final Field<Object> COPY = DSL.field(DSL.name("copy"));

    private final DSLContext tx;
    private final MappedTable table;
    private final List<CatalogColumn> columns;

    RowCopy(DSLContext tx, MappedTable table) {
        this.tx = tx;
        this.table = table;
        columns = new Catalog(tx).withColumns(table.catalog()).columns();
    }

    Field<String> json() {
        return DSL.field(
                "json_object(array[{0}]::text[], array[{1}])::text",
                String.class,
                DSL.list(columns.stream().map(column -> DSL.val(column.name())).toList()),
                DSL.list(columns.stream()
                        .map(column ->
                                table.field(column.name(), SQLDataType.OTHER).cast(SQLDataType.CLOB))
                        .toList()));
    }

    /** Inserts the copies whose id is not in the table. A column added since gets its default. */
    int insert(List<String> copies, CatalogColumn id) {
        List<String> stored = storedColumns(copies.get(0));
        List<CatalogColumn> known = columns.stream()
                .filter(column -> stored.contains(column.name()))
                .toList();
        Select<?> absent = DSL.select(known.stream().map(RowCopy::value).toList())
                .from("unnest({0}::jsonb[]) as copies (copy)", DSL.val(copies.toArray(String[]::new)))
                .whereNotExists(DSL.selectOne()
                        .from(table.table())
                        .where(table.field(id.name(), SQLDataType.OTHER).eq(value(id))));
        return tx.execute(
                "insert into {0} ({1}) overriding system value {2}",
                table.catalog().sqlName(),
                DSL.list(known.stream().map(column -> DSL.name(column.name())).toList()),
                absent);
    }

    private List<String> storedColumns(String copy) {
        return tx.resultQuery("""
                select attname from pg_attribute
                where attrelid = ?::oid and attgenerated = '' and attname::text in (select json_object_keys(?::json))
                """, table.catalog().oid(), copy).fetch(0, String.class);
    }

    /** The type's name is the catalog's own SQL for it. */
    private static Field<Object> value(CatalogColumn column) {
        return DSL.field("cast({0} ->> {1} as {2})", COPY, DSL.val(column.name()), DSL.raw(column.declaredType()));
    }
}
