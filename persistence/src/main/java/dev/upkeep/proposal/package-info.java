/**
 * Suggests a mapping for an unfamiliar database.
 *
 * <p>{@code Survey} reads the catalog, {@code Proposal} picks tables and columns by their names ({@code Vocabulary}),
 * types and foreign keys, and {@code Sample} shows a few rows as Upkeep would read them.
 */
@NullMarked
package dev.upkeep.proposal;

import org.jspecify.annotations.NullMarked;
