/**
 * Streams rows out, in bounded memory. A feature writes its rows to a {@link dev.upkeep.export.RowWriter}; a command
 * gets one from its {@link dev.upkeep.export.Format}, and the window from {@link dev.upkeep.export.CsvFile}.
 */
@NullMarked
package dev.upkeep.export;

import org.jspecify.annotations.NullMarked;
