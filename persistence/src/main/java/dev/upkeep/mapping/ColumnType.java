package dev.upkeep.mapping;

import java.util.UUID;

/** The families of PostgreSQL types that Upkeep tells apart. */
public enum ColumnType {
    INTEGER,
    UUID,
    TEXT,
    DECIMAL,
    TIMESTAMPTZ,
    TIMESTAMP,
    DATE,
    OTHER;

    static ColumnType of(String baseType) {
        return switch (baseType) {
            case "int2", "int4", "int8" -> INTEGER;
            case "uuid" -> UUID;
            case "text", "varchar", "bpchar" -> TEXT;
            case "numeric", "money", "float4", "float8" -> DECIMAL;
            case "timestamptz" -> TIMESTAMPTZ;
            case "timestamp" -> TIMESTAMP;
            case "date" -> DATE;
            default -> OTHER;
        };
    }
}
