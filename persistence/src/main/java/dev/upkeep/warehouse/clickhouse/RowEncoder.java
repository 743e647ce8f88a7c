package dev.upkeep.warehouse.clickhouse;

import dev.upkeep.database.UpkeepException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * Rewrites rows of PostgreSQL's binary COPY as ClickHouse's RowBinary, each followed by its misfit note, version
 * and deleted flag. A value that ClickHouse cannot hold becomes null, and the note keeps it as text.
 */
final class RowEncoder {
    static final List<String> STAMP_COLUMNS = List.of("misfit", "version", "deleted");

    private static final int BUFFER_BYTES = 256 * 1024;
    private static final int MOST_BYTES_ADDED_TO_A_ROW = 1024;
    private static final Instant POSTGRES_EPOCH = Instant.parse("2000-01-01T00:00:00Z");
    private static final int EPOCH_GAP_DAYS = 10_957;
    private static final long EPOCH_GAP_MICROS = POSTGRES_EPOCH.toEpochMilli() * 1000;
    private static final long FIRST_MICROS = postgresMicros("1900-01-01T00:00:00Z");
    private static final long END_MICROS = postgresMicros("2300-01-01T00:00:00Z");

    private final List<Column> columns;
    private final long version;
    private final boolean deleted;
    private final OutputStream sink;
    private final StringBuilder misfit = new StringBuilder();
    private final DecimalEncoder decimals = new DecimalEncoder();
    private ByteBuffer out = allocate(BUFFER_BYTES);

    RowEncoder(List<Column> columns, long version, boolean deleted, OutputStream sink) {
        this.columns = columns;
        this.version = version;
        this.deleted = deleted;
        this.sink = sink;
    }

    /** Encodes the row whose first value begins at the buffer's position. */
    void encode(ByteBuffer row) throws IOException {
        makeRoom(row.remaining() + MOST_BYTES_ADDED_TO_A_ROW);
        for (int index = 0; index < columns.size(); index++) {
            int length = row.getInt();
            int end = row.position() + Math.max(length, 0);
            encode(columns.get(index), row, length);
            if (row.position() != end) {
                throw new IllegalStateException(
                        columns.get(index).name() + " does not have the type that was declared");
            }
        }
        if (misfit.isEmpty()) {
            out.put((byte) 0);
        } else {
            byte[] note = misfit.toString().getBytes(StandardCharsets.UTF_8);
            putText(note, 0, note.length);
            misfit.setLength(0);
        }
        out.putLong(version).put((byte) (deleted ? 1 : 0));
    }

    void flush() throws IOException {
        sink.write(out.array(), out.arrayOffset(), out.position());
        out.clear();
    }

    private void encode(Column column, ByteBuffer row, int length) {
        int start = out.position();
        if (length >= 0) {
            if (column.nullable()) {
                out.put((byte) 0);
            }
            if (putValue(column, row, length)) {
                return;
            }
        }
        if (!column.nullable()) {
            throw new UpkeepException(
                    "A row has no " + column.name() + ", so the warehouse cannot tell it from others; give it one.");
        }
        out.position(start).put((byte) 1);
    }

    private boolean putValue(Column column, ByteBuffer row, int length) {
        switch (column.type()) {
            case INT64 -> out.putLong(row.getLong());
            case UUID -> out.putLong(row.getLong()).putLong(row.getLong());
            case TEXT -> {
                putText(row.array(), row.arrayOffset() + row.position(), length);
                row.position(row.position() + length);
            }
            case FLAG -> out.put(row.get());
            case AMOUNT -> {
                boolean held = decimals.encode(row, out);
                decimals.altered().ifPresent(original -> note(column, original));
                return held;
            }
            case INSTANT -> {
                return putInstant(column, row.getLong());
            }
            case DAY -> {
                return putDay(column, row.getInt());
            }
        }
        return true;
    }

    private boolean putInstant(Column column, long micros) {
        if (micros >= FIRST_MICROS && micros < END_MICROS) {
            out.putLong(micros + EPOCH_GAP_MICROS);
            return true;
        }
        boolean infinite = micros == Long.MAX_VALUE || micros == Long.MIN_VALUE;
        note(column, infinite ? infinity(micros) : POSTGRES_EPOCH.plus(micros, ChronoUnit.MICROS));
        return false;
    }

    private boolean putDay(Column column, int days) {
        if (days == Integer.MAX_VALUE || days == Integer.MIN_VALUE) {
            note(column, infinity(days));
            return false;
        }
        out.putInt(days + EPOCH_GAP_DAYS);
        return true;
    }

    private void putText(byte[] bytes, int offset, int length) {
        int rest = length;
        for (; rest >= 0x80; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest).put(bytes, offset, length);
    }

    private void note(Column column, Object original) {
        misfit.append(misfit.isEmpty() ? "" : ", ")
                .append(column.name())
                .append(" = ")
                .append(original);
    }

    private void makeRoom(int bytes) throws IOException {
        if (out.remaining() < bytes) {
            flush();
            if (out.capacity() < bytes) {
                out = allocate(bytes);
            }
        }
    }

    private static String infinity(long sign) {
        return sign > 0 ? "infinity" : "-infinity";
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long postgresMicros(String instant) {
        return (Instant.parse(instant).toEpochMilli() - POSTGRES_EPOCH.toEpochMilli()) * 1000;
    }
}
