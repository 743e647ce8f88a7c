package dev.upkeep.app.cli.users;

import dev.upkeep.contributions.Activity;
import dev.upkeep.contributions.Period;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A year as seven lines, a character for each day, darker for more contributions. */
final class TextHeatmap {
    private static final String SHADES = "·░▒▓█";

    private TextHeatmap() {}

    static String draw(Activity year) {
        Period period = year.lastTwelveMonths();
        LocalDate monday = period.first().with(DayOfWeek.MONDAY);
        double most = year.busiestDay().map(year::on).orElse(1L);
        return monday.datesUntil(monday.plusWeeks(1))
                .map(first -> first.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.ROOT) + " "
                        + Stream.iterate(first, day -> !day.isAfter(period.last()), day -> day.plusWeeks(1))
                                .map(day -> period.contains(day) ? shade(year.on(day) / most) : " ")
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    private static String shade(double share) {
        return String.valueOf(SHADES.charAt((int) Math.ceil(share * (SHADES.length() - 1))));
    }
}
