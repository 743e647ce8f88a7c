/**
 * The triggers that Upkeep puts on the application's tables.
 *
 * <p>They have no column list and no {@code WHEN} clause, which would block the application's migrations, and they
 * never fail a write. Invoices and events go to a correction log each ({@code LoggedColumn}), which {@code rollup}
 * folds; changed users go to a queue for each reader ({@code UserChanges}).
 */
@NullMarked
package dev.upkeep.capture;

import org.jspecify.annotations.NullMarked;
