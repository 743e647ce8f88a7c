package dev.upkeep.warehouse.clickhouse;

import dev.upkeep.mapping.ColumnType;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * A type that both databases hold. Each has a text that they print alike, for checksums. That text is written in
 * SQL on either side, so a check does not share a fault with the {@link ColumnEncoder}.
 */
public enum ValueType {
    INT64("bigint", "Int64", "{0}::text", "toString(%s)"),
    UUID("uuid", "UUID", "{0}::text", "toString(%s)"),
    TEXT("text", "String", "{0}", "%s"),
    FLAG("boolean", "Bool", "{0}::text", "toString(%s)"),
    AMOUNT(
            "numeric",
            "Decimal(38, 18)",
            "case when abs(round({0}, 18)) < 1e20 then trim_scale(round({0}, 18))::text end",
            "toString(%s)"),
    INSTANT(
            "timestamptz",
            "DateTime64(6, 'UTC')",
            "case when {0} >= '1900-01-01 00:00Z' and {0} < '2300-01-01 00:00Z'"
                    + " then (extract(epoch from {0}) * 1000000)::bigint::text end",
            "toString(toUnixTimestamp64Micro(%s))"),
    DAY("date", "Int32", "case when isfinite({0}) then ({0} - date '1970-01-01')::text end", "toString(%s)");

    private final String postgresType;
    private final String clickHouseType;
    private final String postgresText;
    private final String clickHouseText;

    ValueType(String postgresType, String clickHouseType, String postgresText, String clickHouseText) {
        this.postgresType = postgresType;
        this.clickHouseType = clickHouseType;
        this.postgresText = postgresText;
        this.clickHouseText = clickHouseText;
    }

    public static ValueType ofUserId(Sources sources) {
        return ofId(sources.table(Section.USERS).column(MappingKey.USERS_ID).type());
    }

    /** Any type serves for the empty table of a mapping without invoices. */
    public static ValueType ofInvoiceId(Sources sources) {
        return sources.has(Section.INVOICES)
                ? ofId(sources.table(Section.INVOICES)
                        .column(MappingKey.INVOICES_ID)
                        .type())
                : INT64;
    }

    private static ValueType ofId(ColumnType type) {
        return switch (type) {
            case INTEGER -> INT64;
            case UUID -> UUID;
            default -> TEXT;
        };
    }

    public String clickHouseType() {
        return clickHouseType;
    }

    /** A PostgreSQL value in exactly the type whose binary form the encoder reads. */
    public Field<Object> cast(Field<?> value) {
        return DSL.field("cast({0} as " + postgresType + ")", value);
    }

    public Field<String> text(Field<?> value) {
        return DSL.field("coalesce(" + postgresText + ", '')", String.class, cast(value));
    }

    public String text(String column) {
        return "coalesce(" + clickHouseText.formatted(column) + ", '')";
    }
}
