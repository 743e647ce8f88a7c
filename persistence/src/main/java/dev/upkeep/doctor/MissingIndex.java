package dev.upkeep.doctor;

import dev.upkeep.database.Scripts;
import dev.upkeep.mapping.CatalogTable;

/**
 * An index that a table or one partition lacks.
 *
 * @param definition the columns in brackets, and any predicate
 */
public record MissingIndex(CatalogTable table, String name, String definition) {
    public String statement() {
        return "create index concurrently " + Scripts.quoted(name) + " on "
                + Scripts.quoted(table.schema(), table.name()) + " " + definition;
    }
}
