package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportSummary;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The three figures above each report. */
final class ReportFigures {

    private ReportFigures() {}

    static List<FigureCard> of(Report report, ReportsViewModel.Shown shown) {
        return switch (report) {
            case REVENUE ->
                revenue(
                        shown.summary().revenue(),
                        Objects.toString(shown.filter().currency(), ""));
            case COHORTS -> cohorts(shown);
            case ACTIVE_USERS -> active(shown.summary().activeUsers());
        };
    }

    private static List<FigureCard> revenue(List<ReportSummary.Revenue> months, String currency) {
        BigDecimal total = months.stream().map(ReportSummary.Revenue::total).reduce(BigDecimal.ZERO, BigDecimal::add);
        long invoices =
                months.stream().mapToLong(ReportSummary.Revenue::invoices).sum();
        Optional<ReportSummary.Revenue> best = months.stream().max(Comparator.comparing(ReportSummary.Revenue::total));
        return List.of(
                new FigureCard(
                        Words.TEXT.get("figure.revenue"),
                        Formats.money(total, currency),
                        Words.TEXT.get("figure.inPeriod")),
                new FigureCard(
                        Words.TEXT.get("figure.invoices"), Formats.number(invoices), Words.TEXT.get("figure.inPeriod")),
                new FigureCard(
                        Words.TEXT.get("figure.bestMonth"),
                        best.map(month -> Formats.money(month.total(), currency))
                                .orElse(Formats.NONE),
                        best.map(month -> Words.month(month.month())).orElse("")));
    }

    private static List<FigureCard> active(List<ReportSummary.Active> months) {
        long average = Math.round(
                months.stream().mapToLong(ReportSummary.Active::users).average().orElse(0));
        return List.of(
                month(Words.TEXT.get("figure.latestMonth"), months, Comparator.comparing(ReportSummary.Active::month)),
                month(Words.TEXT.get("figure.bestMonth"), months, Comparator.comparing(ReportSummary.Active::users)),
                new FigureCard(
                        Words.TEXT.get("figure.average"),
                        Formats.number(average),
                        Words.TEXT.get("figure.averageNote")));
    }

    private static FigureCard month(
            String caption, List<ReportSummary.Active> months, Comparator<ReportSummary.Active> highest) {
        return months.stream()
                .max(highest)
                .map(month -> new FigureCard(caption, Formats.number(month.users()), Words.month(month.month())))
                .orElseGet(() -> new FigureCard(caption, Formats.NONE, ""));
    }

    private static List<FigureCard> cohorts(ReportsViewModel.Shown shown) {
        long users = shown.summary().cohorts().stream()
                .mapToLong(ReportSummary.Cohort::users)
                .sum();
        return List.of(
                new FigureCard(
                        Words.TEXT.get("figure.newUsers"), Formats.number(users), Words.TEXT.get("figure.inPeriod")),
                retention(shown, 1),
                retention(shown, 3));
    }

    /** Only cohorts for which that month has ended count, since the latest month may have just begun. */
    private static FigureCard retention(ReportsViewModel.Shown shown, int later) {
        long users = 0;
        long active = 0;
        for (ReportSummary.Cohort cohort : shown.summary().cohorts()) {
            YearMonth month = cohort.month().plusMonths(later);
            if (shown.latest().filter(month::isBefore).isPresent()) {
                users += cohort.users();
                active += cohort.active().getOrDefault(month, 0L);
            }
        }
        return new FigureCard(
                Words.TEXT.get("figure.retained", later),
                users == 0 ? Formats.NONE : Formats.percent((double) active / users),
                Words.TEXT.get("figure.retainedNote"));
    }
}
