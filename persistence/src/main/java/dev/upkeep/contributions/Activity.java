package dev.upkeep.contributions;

import dev.upkeep.export.RowWriter;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * The contributions of one user, or of all, by day.
 *
 * @param counts the days above zero
 * @param today in the mapping's zone, by the database's clock
 */
public record Activity(NavigableMap<LocalDate, Long> counts, LocalDate today) {
    public long on(LocalDate day) {
        return counts.getOrDefault(day, 0L);
    }

    public Period lastTwelveMonths() {
        return Period.twelveMonthsTo(today);
    }

    public Activity within(Period period) {
        return new Activity(counts.subMap(period.first(), true, period.last(), true), today);
    }

    /** Writes each day of the period, also the empty ones, as {@link ContributionCalendar#DAY_COLUMNS}. */
    public void write(Period period, RowWriter rows) {
        period.days().forEach(day -> rows.row(day, on(day)));
    }

    /** The years with a contribution, newest first. */
    public List<Integer> years() {
        return counts.descendingKeySet().stream()
                .map(LocalDate::getYear)
                .distinct()
                .toList();
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    public int activeDays() {
        return counts.size();
    }

    /** The latest of the days with the highest count. */
    public Optional<LocalDate> busiestDay() {
        return counts.keySet().stream()
                .max(Comparator.comparingLong(this::on).thenComparing(Comparator.naturalOrder()));
    }

    /** The active days in a row up to today. A day that is not over yet does not break it. */
    public int currentStreak() {
        int streak = 0;
        for (LocalDate day = on(today) > 0 ? today : today.minusDays(1); on(day) > 0; day = day.minusDays(1)) {
            streak++;
        }
        return streak;
    }

    public int longestStreak() {
        int longest = 0;
        int streak = 0;
        for (LocalDate day : counts.keySet()) {
            streak = on(day.minusDays(1)) > 0 ? streak + 1 : 1;
            longest = Math.max(longest, streak);
        }
        return longest;
    }
}
