package dev.upkeep.schedule;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.upkeep.database.BadInputException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import org.jspecify.annotations.Nullable;

/**
 * Five cron fields, read on the wall clock. A time of day that the clocks skip runs when they jump, and one that they
 * repeat runs once. An expression for every hour keeps its pace through both.
 */
public final class CronTimes implements Recurrence {
    private static final int LONGEST_TEXT = 500;

    private final String text;
    private final ExecutionTime times;

    CronTimes(String expression) {
        if (expression.length() > LONGEST_TEXT) {
            throw new BadInputException("A cron expression may have " + LONGEST_TEXT + " characters at most.");
        }
        text = expression.strip().replaceAll("\\s+", " ");
        try {
            times = ExecutionTime.forCron(new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX))
                    .parse(text)
                    .validate());
        } catch (IllegalArgumentException failure) {
            throw new BadInputException("That is not a cron expression (" + failure.getMessage()
                    + "); write minute, hour, day, month and weekday, such as \"30 3 * * *\".");
        }
        nextOnClock(LocalDateTime.of(2000, 1, 1, 0, 0));
    }

    @Override
    public Instant next(Instant after, ZoneId zone) {
        return text.split(" ", -1)[1].equals("*") ? keepingPace(after, zone) : atTimeOfDay(after, zone);
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CronTimes cron && cron.text.equals(text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    private Instant keepingPace(Instant after, ZoneId zone) {
        Instant from = after;
        ZoneOffset offset = zone.getRules().getOffset(after);
        ZoneOffsetTransition change = zone.getRules().nextTransition(after);
        while (true) {
            Instant slot = nextOnClock(LocalDateTime.ofInstant(from, offset)).toInstant(offset);
            if (change == null || slot.isBefore(change.getInstant())) {
                return slot;
            }
            from = change.getInstant().minusSeconds(1);
            offset = change.getOffsetAfter();
            change = zone.getRules().nextTransition(change.getInstant());
        }
    }

    private Instant atTimeOfDay(Instant after, ZoneId zone) {
        LocalDateTime clock = LocalDateTime.ofInstant(after, zone);
        while (true) {
            clock = nextOnClock(clock);
            ZoneOffsetTransition change = zone.getRules().getTransition(clock);
            Instant slot = change != null && change.isGap()
                    ? change.getInstant()
                    : clock.atZone(zone).toInstant();
            if (slot.isAfter(after)) {
                return slot;
            }
        }
    }

    /** The library sees only UTC, whose clocks never change. */
    private LocalDateTime nextOnClock(LocalDateTime after) {
        return times.nextExecution(after.truncatedTo(ChronoUnit.MINUTES).atZone(ZoneOffset.UTC))
                .map(ZonedDateTime::toLocalDateTime)
                .orElseThrow(
                        () -> new BadInputException("The cron expression \"" + text + "\" names no day that exists."));
    }
}
