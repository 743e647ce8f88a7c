/**
 * How the application's tables are read.
 *
 * <p>{@code MappingFile} reads a {@code Mapping}; {@code MappingCheck} resolves it against the {@code Catalog};
 * {@code MappingStore} keeps it in the database; {@code MappedDatabase} hands it to the features as {@code Sources},
 * whose jOOQ fields stand for the application's columns.
 */
@NullMarked
package dev.upkeep.mapping;

import org.jspecify.annotations.NullMarked;
