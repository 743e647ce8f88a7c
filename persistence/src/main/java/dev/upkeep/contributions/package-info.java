/**
 * The contribution calendar, which outlives the events it was counted from.
 *
 * <p>The rollup adds events to {@code CountedDays} through {@code CalendarLedger}; applications add to other tables
 * through {@code Recorder}. {@code ContributionCalendar} reads both, and the events that the rollup has not reached,
 * in one snapshot ({@code Snapshot}).
 *
 * <p>Events may be gone, so the counts are never derived again from the start. A {@code CountingRule} is stored with
 * them; when the mapping's differs, the remaining events are taken out under the old rule and put back under the new.
 * {@code CalendarCheck} compares the counts with the remaining events, and a repair only raises them.
 */
@NullMarked
package dev.upkeep.contributions;

import org.jspecify.annotations.NullMarked;
