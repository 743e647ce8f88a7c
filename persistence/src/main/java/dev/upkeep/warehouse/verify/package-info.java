/**
 * Compares each model with its source by checksums over ranges, leaving out on both sides the rows whose change
 * still waits for a sync.
 */
@NullMarked
package dev.upkeep.warehouse.verify;

import org.jspecify.annotations.NullMarked;
