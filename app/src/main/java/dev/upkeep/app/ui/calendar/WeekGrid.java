package dev.upkeep.app.ui.calendar;

import dev.upkeep.contributions.Period;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Where each day of a period stands: a column for each week, and a row for each weekday. */
record WeekGrid(Period period, DayOfWeek weekStart) {
    static final int ROWS = 7;

    /** The columns that a month's name needs. */
    private static final int NAME_WIDTH = 2;

    int row(LocalDate day) {
        return Math.floorMod(day.getDayOfWeek().getValue() - weekStart.getValue(), ROWS);
    }

    int column(LocalDate day) {
        return (int) (ChronoUnit.DAYS.between(period.first(), day) + row(period.first())) / ROWS;
    }

    int columns() {
        return column(period.last()) + 1;
    }

    /** The first day shown of each month that has room for its name. */
    List<LocalDate> monthStarts() {
        return period.days()
                .filter(day -> day.getDayOfMonth() == 1 || day.equals(period.first()))
                .filter(day ->
                        Math.min(column(day.withDayOfMonth(1).plusMonths(1)), columns()) - column(day) >= NAME_WIDTH)
                .toList();
    }

    /** The day so many days away, or the same day if that is off the grid. */
    LocalDate step(LocalDate day, int days) {
        return period.contains(day.plusDays(days)) ? day.plusDays(days) : day;
    }
}
