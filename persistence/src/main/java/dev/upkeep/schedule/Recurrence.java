package dev.upkeep.schedule;

import java.time.Instant;
import java.time.ZoneId;

/** How often a job runs: an interval, or a cron expression. */
public sealed interface Recurrence permits Interval, CronTimes {

    /**
     * Reads an interval such as {@code 15m} or {@code every 2 hours}, or five cron fields.
     *
     * @throws BadInputException if it is neither
     */
    static Recurrence parse(String text) {
        String plain = text.strip().replaceAll("\\s+", " ");
        return plain.split(" ", -1).length > 3 ? cron(plain) : interval(plain);
    }

    static Recurrence interval(String text) {
        return Interval.parse(text);
    }

    static Recurrence cron(String text) {
        return new CronTimes(text);
    }

    /** The first slot later than this instant. */
    Instant next(Instant after, ZoneId zone);

    /** As shown and stored; {@link #parse} reads it back. */
    String text();
}
