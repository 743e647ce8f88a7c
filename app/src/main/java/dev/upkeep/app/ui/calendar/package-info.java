/**
 * The Calendar screen. {@code CalendarViewModel} reads a user's whole history once, so that changing the period costs
 * no query. {@code Heatmap} draws it on the {@code WeekGrid} in the {@code Shades} of the days shown, and other
 * screens may use it too.
 */
@NullMarked
package dev.upkeep.app.ui.calendar;

import org.jspecify.annotations.NullMarked;
