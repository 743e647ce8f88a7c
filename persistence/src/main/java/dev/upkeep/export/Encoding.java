package dev.upkeep.export;

import java.io.IOException;
import java.util.List;

/** One way to lay rows out as text. */
interface Encoding {
    void write(List<Cell> row) throws IOException;

    /** Writes what was held back. It is not called after a failure, so cut-off JSON never looks whole. */
    void finish() throws IOException;
}
