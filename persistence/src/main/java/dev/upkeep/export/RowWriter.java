package dev.upkeep.export;

import org.jspecify.annotations.Nullable;

/** Takes rows one at a time. A write that fails throws an unchecked exception, which ends the export. */
@FunctionalInterface
public interface RowWriter {
    /**
     * Writes one row, with a cell for each column. Pass values as they are, not as text: a number is written as a plain
     * decimal, null as nothing, an enum in lower case, and anything else (days, instants, ids) as it prints.
     */
    void row(@Nullable Object... cells);
}
