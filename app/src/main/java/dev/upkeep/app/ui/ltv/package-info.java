/**
 * The Lifetime value screen. {@code LifetimeValueViewModel} polls how fresh the totals are and reads everything again
 * when a snapshot has ended; the view's three tabs are the ranking, the distribution and the past snapshots.
 */
@NullMarked
package dev.upkeep.app.ui.ltv;

import org.jspecify.annotations.NullMarked;
