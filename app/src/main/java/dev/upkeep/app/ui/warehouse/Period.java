package dev.upkeep.app.ui.warehouse;

import dev.upkeep.warehouse.reports.ReportChoices;
import dev.upkeep.warehouse.reports.ReportFilter;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A choice of months: the last few, a calendar year, or all. */
record Period(int lastMonths, int year) {
    static final Period USUAL = new Period(12, 0);

    private static final Period ALL = new Period(0, 0);

    static List<Period> offered(ReportChoices choices) {
        Stream<Period> years = choices.months().stream()
                .map(YearMonth::getYear)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(year -> new Period(0, year));
        return Stream.concat(Stream.of(new Period(6, 0), USUAL, new Period(24, 0), new Period(36, 0), ALL), years)
                .toList();
    }

    /** The last months count back from the latest one with data, so that old data does not open on an empty chart. */
    ReportFilter filter(ReportChoices choices, List<String> tenants, @Nullable String currency) {
        if (year != 0) {
            return new ReportFilter(tenants, currency, YearMonth.of(year, 1), YearMonth.of(year, 12));
        }
        YearMonth last = lastMonths == 0 ? null : choices.latest().orElse(null);
        return new ReportFilter(tenants, currency, last == null ? null : last.minusMonths(lastMonths - 1L), last);
    }

    String label() {
        if (year != 0) {
            return Integer.toString(year);
        }
        return lastMonths == 0 ? Words.TEXT.get("period.all") : Words.TEXT.get("period.last", lastMonths);
    }
}
