package dev.upkeep.app.ui.alerts;

import dev.upkeep.alerts.AlertAges;
import dev.upkeep.alerts.Retention;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Alerts by age, in bins of equal width.
 *
 * @param counts the last bin also holds all that are older
 */
record AgeBins(int width, List<Long> counts) {
    private static final int MOST_BINS = 120;
    private static final List<Integer> SPANS =
            List.of(30, 60, 90, 120, 180, 240, 360, 720, 1_800, 3_600, 7_200, 18_000, 39_600);

    /** A round number of days that holds both cutoffs, and all but the oldest hundredth of the alerts. */
    static int span(AlertAges ages, Retention retention) {
        long left = (long) Math.ceil((ages.viewed() + ages.unviewed()) * 0.99);
        int oldest = Math.max(retention.viewedDays(), retention.unviewedDays());
        for (AlertAges.Day day : ages.days()) {
            oldest = left > 0 ? Math.max(oldest, day.age()) : oldest;
            left -= day.viewed() + day.unviewed();
        }
        int needed = oldest;
        return SPANS.stream().filter(span -> span > needed).findFirst().orElseThrow();
    }

    static AgeBins of(AlertAges ages, ToLongFunction<AlertAges.Day> kind, int span) {
        int width = (span + MOST_BINS - 1) / MOST_BINS;
        long[] counts = new long[span / width];
        ages.days().forEach(day -> counts[Math.min(counts.length - 1, day.age() / width)] += kind.applyAsLong(day));
        return new AgeBins(width, Arrays.stream(counts).boxed().toList());
    }

    int span() {
        return width * counts.size();
    }
}
