package dev.upkeep.warehouse.clickhouse;

import org.jooq.Field;

/**
 * A ClickHouse column and the PostgreSQL expression that feeds it.
 *
 * @param name never that of its table, since jOOQ would then return the whole row in its place
 * @param nullable whether ClickHouse declares it so; if not, a null fails the transfer
 */
public record Column(String name, ValueType type, boolean nullable, Field<?> source) {
    public static Column required(String name, ValueType type, Field<?> source) {
        return new Column(name, type, false, source);
    }

    public static Column optional(String name, ValueType type, Field<?> source) {
        return new Column(name, type, true, source);
    }

    /** The same column, fed from elsewhere. */
    public Column from(Field<?> other) {
        return new Column(name, type, nullable, other);
    }

    /** The expression for a select list that a {@link Transfer} reads. */
    public Field<Object> selected() {
        return type.cast(source).as(name);
    }
}
