/** The {@code warehouse} commands. */
@NullMarked
package dev.upkeep.app.cli.warehouse;

import org.jspecify.annotations.NullMarked;
