/** The {@code calendar} commands. */
@NullMarked
package dev.upkeep.app.cli.calendar;

import org.jspecify.annotations.NullMarked;
