package dev.upkeep.warehouse.clickhouse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites rows of PostgreSQL's binary COPY as blocks of ClickHouse's Native format, which costs the server a third of
 * what a format of rows does. Each row gains a misfit note, a version and a deleted flag.
 */
final class BlockEncoder {
    static final List<String> STAMP_COLUMNS = List.of("misfit", "version", "deleted");
    static final int MOST_ROWS = 16_384;

    private static final int MOST_BYTES = 2 << 20;
    private static final byte[] NO_NOTE = {};

    private final StringBuilder note = new StringBuilder();
    private final NativeColumn misfits = new NativeColumn("misfit", "String", false);
    private final NativeColumn versions = new NativeColumn("version", "UInt64", false);
    private final NativeColumn flags = new NativeColumn("deleted", "UInt8", false);
    private final List<NativeColumn> block = new ArrayList<>();
    private final ColumnEncoder[] encoders;
    private final long version;
    private final boolean deleted;
    private final OutputStream sink;
    private int rows;
    private int bytes;

    BlockEncoder(List<Column> columns, long version, boolean deleted, OutputStream sink) {
        encoders =
                columns.stream().map(column -> new ColumnEncoder(column, note)).toArray(ColumnEncoder[]::new);
        for (ColumnEncoder encoder : encoders) {
            block.add(encoder.out());
        }
        block.addAll(List.of(misfits, versions, flags));
        this.version = version;
        this.deleted = deleted;
        this.sink = sink;
    }

    /** Encodes the row whose first value begins at the buffer's position. */
    void encode(ByteBuffer row) throws IOException {
        if (rows == MOST_ROWS || bytes >= MOST_BYTES) {
            flush();
        }
        rows++;
        bytes += row.remaining();
        for (ColumnEncoder encoder : encoders) {
            encoder.encode(row);
        }
        byte[] misfit = note.isEmpty() ? NO_NOTE : note.toString().getBytes(StandardCharsets.UTF_8);
        note.setLength(0);
        misfits.putText(misfit, 0, misfit.length);
        versions.room(Long.BYTES).putLong(version);
        flags.room(1).put((byte) (deleted ? 1 : 0));
    }

    void flush() throws IOException {
        NativeColumn.writeShape(block.size(), rows, sink);
        for (NativeColumn column : block) {
            column.drainTo(sink);
        }
        rows = 0;
        bytes = 0;
    }
}
