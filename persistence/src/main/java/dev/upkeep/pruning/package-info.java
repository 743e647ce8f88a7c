/**
 * Deletes expired rows from one of the application's tables in short transactions.
 *
 * <p>A job describes its rows as {@link dev.upkeep.pruning.Pass}es, keeps a {@link dev.upkeep.pruning.PruneState} in
 * its checkpoint, and hands each step to a {@link dev.upkeep.pruning.Pruner}. A pass walks the table by a time index
 * or by pages, skips rows that are locked, and is walked again until it skips none. Every batch is written to the
 * {@link dev.upkeep.pruning.BatchLog}. {@link dev.upkeep.pruning.DryRun} tells what the same passes would delete.
 */
@NullMarked
package dev.upkeep.pruning;

import org.jspecify.annotations.NullMarked;
