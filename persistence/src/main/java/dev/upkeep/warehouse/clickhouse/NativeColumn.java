package dev.upkeep.warehouse.clickhouse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** One column of a block in ClickHouse's Native format: its name and type, a flag for each null, and its values. */
final class NativeColumn {
    private static final int LONGEST_LENGTH = 5;

    private final ByteBuffer heading = allocate(256);
    private final ByteBuffer nulls;
    private final boolean nullable;
    private ByteBuffer values = allocate(1024);

    NativeColumn(String name, String type, boolean nullable) {
        this.nullable = nullable;
        nulls = allocate(BlockEncoder.MOST_ROWS);
        for (String text : new String[] {name, nullable ? "Nullable(" + type + ")" : type}) {
            putLength(heading, text.length()).put(text.getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** Where the next value goes, with room for this many bytes. */
    ByteBuffer room(int bytes) {
        if (values.remaining() < bytes) {
            values = allocate(2 * values.position() + bytes).put(values.flip());
        }
        return values;
    }

    void putText(byte[] bytes, int offset, int length) {
        putLength(room(LONGEST_LENGTH + length), length).put(bytes, offset, length);
    }

    /** Says whether the value that was put last only holds the place of a null. */
    void markNull(boolean isNull) {
        nulls.put((byte) (isNull ? 1 : 0));
    }

    /** Writes the column and empties it. */
    void drainTo(OutputStream sink) throws IOException {
        write(heading, sink);
        if (nullable) {
            write(nulls, sink);
        }
        write(values, sink);
        nulls.clear();
        values.clear();
    }

    /** Writes what comes before a block's columns. */
    static void writeShape(int columns, int rows, OutputStream sink) throws IOException {
        write(putLength(putLength(allocate(2 * LONGEST_LENGTH), columns), rows), sink);
    }

    private static ByteBuffer putLength(ByteBuffer out, int length) {
        int rest = length;
        for (; rest >= 0x80; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        return out.put((byte) rest);
    }

    private static void write(ByteBuffer filled, OutputStream sink) throws IOException {
        sink.write(filled.array(), filled.arrayOffset(), filled.position());
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
