package dev.upkeep.contributions;

import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/**
 * What stands behind one cell of the calendar.
 *
 * @param counted how many events were counted, whether or not they still exist
 * @param recorded how many contributions were recorded directly
 * @param remaining how many events still exist
 * @param events the first {@link #MAX_EVENTS} of them, in the order of time
 */
public record DayDetail(LocalDate day, ZoneId zone, long counted, long recorded, long remaining, List<Event> events) {
    public static final int MAX_EVENTS = 1000;

    /** An event of a counted kind. What is not mapped, or is null, is empty. */
    public record Event(Instant at, UserId user, String userName, String kind, String summary) {}

    public long contributions() {
        return counted + recorded;
    }

    /** How many events were deleted while their count was kept. */
    public long pruned() {
        return Math.max(0, counted - remaining);
    }
}
