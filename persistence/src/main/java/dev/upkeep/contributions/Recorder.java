package dev.upkeep.contributions;

import dev.upkeep.database.BadInputException;
import dev.upkeep.schema.UserId;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Counts contributions directly, in one round trip to the function {@code upkeep.record_contribution}. */
public final class Recorder {
    public static final long MAX_COUNT = 1_000_000_000;
    private static final Instant EARLIEST = Instant.parse("0001-01-02T00:00:00Z");
    private static final Instant LATEST = Instant.parse("9999-12-31T00:00:00Z");

    private Recorder() {}

    /**
     * Adds to the user's day, in the connection's transaction if it has one.
     *
     * @param at null for the start of that transaction, by the database's clock
     */
    public static void record(Connection connection, UserId user, @Nullable Instant at, long count)
            throws SQLException {
        if (count < 1 || count > MAX_COUNT) {
            throw new BadInputException("The count must be from 1 to 1,000,000,000, not " + count + ".");
        }
        if (at != null && (at.isBefore(EARLIEST) || at.isAfter(LATEST))) {
            throw new BadInputException("The time of a contribution must lie in the years 1 to 9999, not " + at + ".");
        }
        try (PreparedStatement call = connection.prepareStatement(
                "select upkeep.record_contribution(?::text, coalesce(?::timestamptz, now()), ?)")) {
            call.setString(1, user.text());
            // The driver would round the last nanoseconds of a day up into the next.
            call.setObject(
                    2,
                    at == null ? null : OffsetDateTime.ofInstant(at.truncatedTo(ChronoUnit.MICROS), ZoneOffset.UTC),
                    Types.TIMESTAMP_WITH_TIMEZONE);
            call.setLong(3, count);
            call.execute();
        }
    }
}
