package dev.upkeep.status;

import java.time.Duration;

/** Lengths of time in words. */
public final class Spans {
    private Spans() {}

    /** In the largest unit that fits, rounded down, such as "3 hours". */
    public static String words(Duration span) {
        if (span.toDays() >= 2) {
            return count(span.toDays(), "day");
        }
        if (span.toHours() >= 1) {
            return count(span.toHours(), "hour");
        }
        return span.toMinutes() >= 1
                ? count(span.toMinutes(), "minute")
                : count(Math.max(0, span.toSeconds()), "second");
    }

    private static String count(long number, String unit) {
        return number + " " + unit + (number == 1 ? "" : "s");
    }
}
