package dev.upkeep.warehouse.clickhouse;

import dev.upkeep.database.UpkeepException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * Rewrites one column's values from PostgreSQL's binary form to ClickHouse's. A value that ClickHouse cannot hold
 * becomes null, and the row's note keeps it as text.
 */
final class ColumnEncoder {
    private static final byte[] WIDEST_VALUE = new byte[16];
    private static final Instant POSTGRES_EPOCH = Instant.parse("2000-01-01T00:00:00Z");
    private static final int EPOCH_GAP_DAYS = 10_957;
    private static final long EPOCH_GAP_MICROS = POSTGRES_EPOCH.toEpochMilli() * 1000;
    private static final long FIRST_MICROS = postgresMicros("1900-01-01T00:00:00Z");
    private static final long END_MICROS = postgresMicros("2300-01-01T00:00:00Z");

    private final Column column;
    private final StringBuilder note;
    private final NativeColumn out;
    private final DecimalEncoder decimals = new DecimalEncoder();

    ColumnEncoder(Column column, StringBuilder note) {
        this.column = column;
        this.note = note;
        out = new NativeColumn(column.name(), column.type().clickHouseType(), column.nullable());
    }

    NativeColumn out() {
        return out;
    }

    /** Takes the value, with its length, at the row's position. */
    void encode(ByteBuffer row) {
        int length = row.getInt();
        int end = row.position() + Math.max(length, 0);
        ByteBuffer values = out.room(WIDEST_VALUE.length);
        boolean isNull = length < 0 || !putValue(row, length, values);
        if (isNull) {
            putNull(values);
        }
        out.markNull(isNull);
        if (row.position() != end) {
            throw new IllegalStateException(column.name() + " does not have the type that was declared");
        }
    }

    private boolean putValue(ByteBuffer row, int length, ByteBuffer values) {
        switch (column.type()) {
            case INT64 -> values.putLong(row.getLong());
            case UUID -> values.putLong(row.getLong()).putLong(row.getLong());
            case TEXT -> {
                out.putText(row.array(), row.arrayOffset() + row.position(), length);
                row.position(row.position() + length);
            }
            case FLAG -> values.put(row.get());
            case AMOUNT -> {
                boolean held = decimals.encode(row, values);
                decimals.altered().ifPresent(this::note);
                return held;
            }
            case INSTANT -> {
                return putInstant(row.getLong(), values);
            }
            case DAY -> {
                return putDay(row.getInt(), values);
            }
        }
        return true;
    }

    private void putNull(ByteBuffer values) {
        if (!column.nullable()) {
            throw new UpkeepException(
                    "A row has no " + column.name() + ", so the warehouse cannot tell it from others; give it one.");
        }
        int width = switch (column.type()) {
            case TEXT, FLAG -> 1;
            case DAY -> Integer.BYTES;
            case INT64, INSTANT -> Long.BYTES;
            case UUID, AMOUNT -> 2 * Long.BYTES;
        };
        values.put(WIDEST_VALUE, 0, width);
    }

    private boolean putInstant(long micros, ByteBuffer values) {
        if (micros >= FIRST_MICROS && micros < END_MICROS) {
            values.putLong(micros + EPOCH_GAP_MICROS);
            return true;
        }
        boolean infinite = micros == Long.MAX_VALUE || micros == Long.MIN_VALUE;
        note(infinite ? infinity(micros) : POSTGRES_EPOCH.plus(micros, ChronoUnit.MICROS));
        return false;
    }

    private boolean putDay(int days, ByteBuffer values) {
        if (days == Integer.MAX_VALUE || days == Integer.MIN_VALUE) {
            note(infinity(days));
            return false;
        }
        values.putInt(days + EPOCH_GAP_DAYS);
        return true;
    }

    private void note(Object original) {
        note.append(note.isEmpty() ? "" : ", ")
                .append(column.name())
                .append(" = ")
                .append(original);
    }

    private static String infinity(long sign) {
        return sign > 0 ? "infinity" : "-infinity";
    }

    private static long postgresMicros(String instant) {
        return (Instant.parse(instant).toEpochMilli() - POSTGRES_EPOCH.toEpochMilli()) * 1000;
    }
}
