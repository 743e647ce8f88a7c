/** The {@code alerts} commands, and the options and report that every prune command shares. */
@NullMarked
package dev.upkeep.app.cli.alerts;

import org.jspecify.annotations.NullMarked;
