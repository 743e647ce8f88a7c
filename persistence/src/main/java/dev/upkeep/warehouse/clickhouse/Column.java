package dev.upkeep.warehouse.clickhouse;

import org.jooq.Field;

/**
 * A ClickHouse column and the PostgreSQL expression that feeds it.
 *
 * @param nullable whether ClickHouse declares it so; if not, a null arrives as the empty text, zero or false
 */
public record Column(String name, ColumnType type, boolean nullable, Field<?> source) {
    public static Column required(String name, ColumnType type, Field<?> source) {
        return new Column(name, type, false, source);
    }

    public static Column optional(String name, ColumnType type, Field<?> source) {
        return new Column(name, type, true, source);
    }

    /** The expression for a select list that a {@link Transfer} reads. */
    public Field<Object> selected() {
        return type.cast(source).as(name);
    }
}
