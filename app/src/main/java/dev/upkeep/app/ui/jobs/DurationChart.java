package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Charts;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.RunWords;
import java.time.Duration;
import java.util.List;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;

/** How long the latest runs took. Those that did not succeed are striped as well as coloured. */
final class DurationChart {
    private DurationChart() {}

    static void bind(BarChart<String, Number> chart, NumberAxis millis, HistoryViewModel model) {
        Charts.ticks(millis, value -> value == 0 ? "0" : Formats.duration(Duration.ofMillis((long) value)));
        Charts.plain(chart);
        model.timings().subscribe(timings -> {
            XYChart.Series<String, Number> series = new XYChart.Series<>();
            timings.forEach(timing -> series.getData().add(bar(timing, model)));
            chart.getData().setAll(List.of(series));
            // BarChart gives each bar its own style classes as it is added.
            for (int index = 0; index < timings.size(); index++) {
                RunWords.tone(timings.get(index).state())
                        .applyTo(series.getData().get(index).getNode());
            }
        });
        // A few runs would otherwise each take a wide share of the chart.
        chart.categoryGapProperty()
                .bind(((CategoryAxis) chart.getXAxis())
                        .categorySpacingProperty()
                        .map(room -> Math.max(3, room.doubleValue() - 28)));
    }

    private static XYChart.Data<String, Number> bar(HistoryViewModel.Timing timing, HistoryViewModel model) {
        String id = Long.toString(timing.id());
        XYChart.Data<String, Number> bar = Charts.point(
                id,
                timing.took().toMillis(),
                JobsView.TEXT.get(
                        "chart.bar",
                        timing.title(),
                        id,
                        RunWords.state(timing.state()),
                        Formats.duration(timing.took())));
        bar.getNode().setOnMouseClicked(event -> model.select(timing.id()));
        return bar;
    }
}
