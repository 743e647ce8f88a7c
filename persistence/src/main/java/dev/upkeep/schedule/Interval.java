package dev.upkeep.schedule;

import dev.upkeep.database.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A fixed length of time between runs, whatever the clocks do. */
public record Interval(Duration length) implements Recurrence {
    private static final Pattern FORM = Pattern.compile(
            "(?:every )?([0-9]{1,9}) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)", Pattern.CASE_INSENSITIVE);
    private static final List<ChronoUnit> UNITS =
            List.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS);
    private static final String LETTERS = "dhms";

    public Interval {
        if (length.toSeconds() < 1 || length.compareTo(Duration.ofDays(366)) > 0) {
            throw new BadInputException("An interval must lie between one second and 366 days.");
        }
    }

    static Interval parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new BadInputException(
                    "That is not an interval; write a number and a unit, such as 30s, 15m, 6h or 1d.");
        }
        ChronoUnit unit =
                UNITS.get(LETTERS.indexOf(Character.toLowerCase(parts.group(2).charAt(0))));
        return new Interval(Duration.of(Long.parseLong(parts.group(1)), unit));
    }

    @Override
    public Instant next(Instant after, ZoneId zone) {
        return after.plus(length);
    }

    @Override
    public String text() {
        int unit = 0;
        while (length.toSeconds() % UNITS.get(unit).getDuration().toSeconds() != 0) {
            unit++;
        }
        return "every " + length.dividedBy(UNITS.get(unit).getDuration()) + LETTERS.charAt(unit);
    }
}
