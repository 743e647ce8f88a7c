package dev.upkeep.app.ui.pruning;

import static dev.upkeep.app.ui.pruning.BatchWords.TEXT;

import dev.upkeep.app.ui.kit.Charts;
import dev.upkeep.pruning.Batch;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** One figure of each batch of a run, with the batches that gave way or waited marked. */
final class BatchChart extends AreaChart<Number, Number> {
    private final Series<Number, Number> series = new Series<>();
    private final NumberAxis numbers;
    private final ToLongFunction<Batch> figure;
    private final Predicate<Batch> drawn;

    BatchChart(String unit, ToLongFunction<Batch> figure, Predicate<Batch> drawn) {
        super(new NumberAxis(0, 10, 1), new NumberAxis());
        this.figure = figure;
        this.drawn = drawn;
        numbers = (NumberAxis) getXAxis();
        numbers.setLabel(TEXT.get("chart.batch"));
        getYAxis().setLabel(unit);
        setAccessibleText(unit);
        setCreateSymbols(false);
        setLegendVisible(false);
        setMinSize(0, 0);
        setPrefSize(100, 100);
        HBox.setHgrow(this, Priority.ALWAYS);
        Charts.plain(this).getData().add(series);
    }

    void show(List<Batch.Logged> trace) {
        int first = trace.isEmpty() ? 0 : trace.get(0).number() - 1;
        int last = trace.isEmpty() ? 0 : trace.get(trace.size() - 1).number();
        int step = roundStep((last - first) / 7.0);
        numbers.setTickUnit(step);
        numbers.setLowerBound(first - first % step);
        numbers.setUpperBound(last - last % step + step);
        series.getData()
                .setAll(trace.stream()
                        .filter(logged -> drawn.test(logged.batch()))
                        .map(this::point)
                        .toList());
    }

    private Data<Number, Number> point(Batch.Logged logged) {
        Batch batch = logged.batch();
        Optional<Mark> mark = Mark.of(batch);
        Data<Number, Number> point = Charts.point(
                logged.number(),
                figure.applyAsLong(batch),
                TEXT.get(
                        "chart.point",
                        logged.number(),
                        BatchWords.outcome(batch),
                        batch.size(),
                        BatchWords.took(batch)));
        point.getNode().setId(mark.map(Mark::style).orElse("mark-none"));
        return point;
    }

    private static int roundStep(double least) {
        int power = (int) Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
        return IntStream.of(1, 2, 5, 10)
                .map(times -> times * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(power);
    }
}
