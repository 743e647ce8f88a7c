package dev.upkeep.mapping;

import dev.upkeep.schema.InstantBinding;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import org.jooq.Condition;
import org.jooq.DataType;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * One of the application's tables, with its mapped columns only. In SQL it goes by its section's name.
 *
 * @param generation rises whenever what was derived from the table must be derived again
 */
public record MappedTable(Section section, Mapping mapping, CatalogTable catalog, long generation) {
    public Table<?> table() {
        return DSL.table(catalog.sqlName()).as(section.label());
    }

    public boolean has(MappingKey key) {
        return mapping.find(key).isPresent();
    }

    public CatalogColumn column(MappingKey key) {
        return catalog.column(mapping.get(key)).orElseThrow();
    }

    /** Any column by name, also a system column such as {@code ctid}. */
    public <T> Field<T> field(String column, DataType<T> type) {
        return DSL.field(DSL.name(section.label(), column), type);
    }

    public <T> Field<T> field(MappingKey key, DataType<T> type) {
        return field(mapping.get(key), type);
    }

    /** The column as text, whatever its type; null when the key is not mapped. */
    public Field<String> text(MappingKey key) {
        return mapping.find(key).map(this::text).orElse(DSL.castNull(SQLDataType.CLOB));
    }

    Field<String> text(String column) {
        return field(column, SQLDataType.OTHER).cast(SQLDataType.CLOB);
    }

    Field<UserId> userId(MappingKey key) {
        return field(key, UserIdBinding.TYPE);
    }

    TimeColumn time(MappingKey key) {
        return new TimeColumn(field(key, InstantBinding.TYPE), column(key), mapping.zone(), mapping.storedZone());
    }

    /** True for every value when the key lists none. */
    Condition isListed(Field<String> value, MappingKey key) {
        return has(key) ? value.in(mapping.list(key).stream().map(DSL::inline).toList()) : DSL.noCondition();
    }
}
