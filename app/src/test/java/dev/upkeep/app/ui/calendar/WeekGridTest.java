package dev.upkeep.app.ui.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.contributions.Period;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeekGridTest {
    @ParameterizedTest
    @EnumSource(DayOfWeek.class)
    void everyDateOfEveryYearHasOneCell(DayOfWeek weekStart) {
        for (int year = 1895; year <= 2105; year++) {
            WeekGrid grid = new WeekGrid(Period.year(year), weekStart);
            assertThat(cells(grid)).isEqualTo(java.time.Year.of(year).length());
            assertThat(grid.monthStarts()).hasSize(12);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theLastTwelveMonthsEndTodayInAnyZone(long seed) {
        Random random = new Random(seed);
        for (String zone : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
            LocalDate today =
                    LocalDate.ofInstant(Instant.ofEpochSecond(random.nextLong(4_000_000_000L)), ZoneId.of(zone));
            WeekGrid grid = new WeekGrid(Period.twelveMonthsTo(today), DayOfWeek.of(random.nextInt(1, 8)));
            assertThat(cells(grid)).isBetween(365, 366);
            assertThat(grid.column(today)).isEqualTo(grid.columns() - 1);
            assertThat(grid.monthStarts().stream().map(grid::column))
                    .doesNotHaveDuplicates()
                    .isSorted();
        }
    }

    @Test
    void stepsStopAtTheEdges() {
        WeekGrid grid = new WeekGrid(Period.year(2024), DayOfWeek.MONDAY);
        assertThat(grid.step(LocalDate.of(2024, 2, 22), 7)).isEqualTo(LocalDate.of(2024, 2, 29));
        assertThat(grid.step(LocalDate.of(2024, 1, 3), -7)).isEqualTo(LocalDate.of(2024, 1, 3));
    }

    /** Checks that the days fill the cells in reading order, each in its weekday's row, and counts them. */
    private static int cells(WeekGrid grid) {
        List<LocalDate> days = grid.period().days().toList();
        int first = grid.row(days.get(0));
        assertThat(days.stream()
                        .map(day -> grid.column(day) * WeekGrid.ROWS + grid.row(day))
                        .toList())
                .isEqualTo(IntStream.range(first, first + days.size()).boxed().toList());
        assertThat(grid.weekStart().plus(first)).isEqualTo(days.get(0).getDayOfWeek());
        return days.size();
    }
}
