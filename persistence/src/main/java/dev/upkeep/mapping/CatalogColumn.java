package dev.upkeep.mapping;

/**
 * A column as the catalog describes it.
 *
 * @param declaredType the type as written in SQL, such as {@code numeric(10,2)}
 * @param baseType the catalog's name of the type under any domains, such as {@code int8}
 */
public record CatalogColumn(String name, int number, String declaredType, String baseType) {
    public ColumnType type() {
        return ColumnType.of(baseType);
    }
}
