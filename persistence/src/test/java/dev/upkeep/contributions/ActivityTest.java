package dev.upkeep.contributions;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActivityTest {
    private static final LocalDate TODAY = LocalDate.of(2024, 3, 2);

    @Test
    void aStreakSurvivesUntilADayHasEndedEmpty() {
        assertThat(daysAgo(0, 1, 2, 4).currentStreak()).isEqualTo(3);
        assertThat(daysAgo(1, 2, 3).currentStreak()).isEqualTo(3);
        assertThat(daysAgo(2, 3).currentStreak()).isZero();
        assertThat(daysAgo(-1, 0).currentStreak()).isEqualTo(1);
    }

    @Test
    void theFiguresAreThoseOfThePeriod() {
        Activity ever = daysAgo(0, 60, 61, 62, 63, 64);
        Activity year = ever.within(Period.year(2024));
        assertThat(ever.years()).containsExactly(2024, 2023);
        assertThat(ever.longestStreak()).isEqualTo(5);
        assertThat(year.longestStreak()).isEqualTo(2);
        assertThat(year.activeDays()).isEqualTo(3);
        assertThat(year.total()).isEqualTo(124);
        assertThat(year.busiestDay()).contains(LocalDate.of(2024, 1, 1));
        assertThat(ever.within(Period.year(2000)).busiestDay()).isEmpty();
    }

    private static Activity daysAgo(int... days) {
        TreeMap<LocalDate, Long> counts = new TreeMap<>();
        IntStream.of(days).forEach(ago -> counts.put(TODAY.minusDays(ago), Math.abs(ago) + 1L));
        return new Activity(counts, TODAY);
    }
}
