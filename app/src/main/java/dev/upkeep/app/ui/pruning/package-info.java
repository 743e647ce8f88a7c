/**
 * What every prune shows, of alerts or of events. {@link dev.upkeep.app.ui.pruning.PruneRunsView} has the phases, the
 * live charts and the batches of the newest or any past run, and {@link dev.upkeep.app.ui.pruning.DryRunPane} the
 * content of the confirmation.
 */
@NullMarked
package dev.upkeep.app.ui.pruning;

import org.jspecify.annotations.NullMarked;
