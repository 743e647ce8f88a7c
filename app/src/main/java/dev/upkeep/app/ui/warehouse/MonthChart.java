package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Charts;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.warehouse.reports.ReportSummary;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;

/** A bar for each month. */
final class MonthChart {
    /** Beyond this span, which a stray date can cause, months without data are left out. */
    private static final int MOST_FILLED_MONTHS = 240;

    private record Bar(YearMonth month, Number value, String words) {}

    private MonthChart() {}

    static Node revenue(List<ReportSummary.Revenue> months, String currency) {
        return of(
                Words.TEXT.get("chart.revenue", currency).strip(),
                months.stream()
                        .map(month -> new Bar(
                                month.month(),
                                month.total(),
                                Words.TEXT.get(
                                        "chart.revenueBar", Formats.money(month.total(), currency), month.invoices())))
                        .toList());
    }

    static Node activeUsers(List<ReportSummary.Active> months) {
        return of(
                Words.TEXT.get("report.active_users"),
                months.stream()
                        .map(month -> new Bar(month.month(), month.users(), Formats.number(month.users())))
                        .toList());
    }

    private static Node of(String measure, List<Bar> bars) {
        CategoryAxis months = new CategoryAxis(FXCollections.observableArrayList(axis(bars)));
        months.setLabel(Words.TEXT.get("chart.month"));
        NumberAxis values = new NumberAxis();
        values.setLabel(measure);
        BarChart<String, Number> chart = Charts.plain(new BarChart<>(months, values));
        chart.setLegendVisible(false);
        chart.setBarGap(0);
        chart.setCategoryGap(
                Math.max(1, 160 / Math.max(1, months.getCategories().size())));
        XYChart.Series<String, Number> series = new XYChart.Series<>();
        for (Bar bar : bars) {
            String month = Words.month(bar.month());
            series.getData().add(Charts.point(month, bar.value(), month + ": " + bar.words()));
        }
        chart.getData().add(series);
        return chart;
    }

    private static List<String> axis(List<Bar> bars) {
        if (bars.isEmpty()) {
            return List.of();
        }
        YearMonth first = bars.get(0).month();
        long span = ChronoUnit.MONTHS.between(first, bars.get(bars.size() - 1).month());
        Stream<YearMonth> months = span > MOST_FILLED_MONTHS
                ? bars.stream().map(Bar::month)
                : Stream.iterate(first, month -> month.plusMonths(1)).limit(span + 1);
        return months.map(Words::month).toList();
    }
}
