/**
 * The entry point. {@link dev.upkeep.app.Main} sets up the log and hands the arguments to the command line, which runs
 * a command or opens the window. Both get their database from an {@link dev.upkeep.app.Opener}.
 */
@NullMarked
package dev.upkeep.app;

import org.jspecify.annotations.NullMarked;
