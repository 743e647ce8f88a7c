package dev.upkeep.mapping;

/** What a mapping key holds. */
public enum ValueKind {
    ZONE,
    TABLE,
    WORD,
    WORDS,
    FLAG,
    ID_COLUMN,
    TIME_COLUMN,
    AMOUNT_COLUMN,
    COUNT_COLUMN,
    ANY_COLUMN,
    ANY_COLUMNS;

    public boolean namesColumns() {
        return name().contains("_COLUMN");
    }

    public boolean isList() {
        return this == WORDS || this == ANY_COLUMNS;
    }

    public boolean accepts(ColumnType type) {
        return switch (this) {
            case ID_COLUMN -> type == ColumnType.INTEGER || type == ColumnType.UUID || type == ColumnType.TEXT;
            case TIME_COLUMN ->
                type == ColumnType.TIMESTAMPTZ || type == ColumnType.TIMESTAMP || type == ColumnType.DATE;
            case AMOUNT_COLUMN -> type == ColumnType.INTEGER || type == ColumnType.DECIMAL;
            case COUNT_COLUMN -> type == ColumnType.INTEGER;
            default -> namesColumns();
        };
    }

    String acceptedTypes() {
        return switch (this) {
            case ID_COLUMN -> "an integer, uuid or text";
            case TIME_COLUMN -> "a timestamptz, timestamp or date";
            case AMOUNT_COLUMN -> "a numeric";
            default -> "an integer";
        };
    }
}
