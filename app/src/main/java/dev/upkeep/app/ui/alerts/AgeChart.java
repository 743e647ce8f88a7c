package dev.upkeep.app.ui.alerts;

import dev.upkeep.alerts.Retention;
import dev.upkeep.app.ui.kit.Charts;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.StackedAreaChart;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A histogram of ages with the cutoff drawn on it. Pressing or dragging on it moves the cutoff. */
final class AgeChart extends StackedAreaChart<Number, Number> {
    private static final Messages TEXT = Messages.of("alerts");
    private static final PseudoClass EXPIRED = PseudoClass.getPseudoClass("expired");

    private final NumberAxis ages = (NumberAxis) getXAxis();
    private final NumberAxis counts = (NumberAxis) getYAxis();
    private final ObjectProperty<Integer> cutoff;
    private final Region zone = Nodes.styled(new Region(), "expired-zone");
    private final Label flag = Nodes.label("", "cutoff-flag");
    private final List<Region> bars = new ArrayList<>();
    private AgeBins bins = new AgeBins(1, List.of());

    AgeChart(ObjectProperty<Integer> cutoff, boolean editable) {
        super(new NumberAxis(0, 30, 5), new NumberAxis(0, 10, 5), FXCollections.observableArrayList());
        this.cutoff = cutoff;
        Charts.ticks(ages, days -> Formats.number(Math.round(days)));
        Charts.plain(this).setLegendVisible(false);
        getStyleClass().add("age-chart");
        counts.setLabel(TEXT.get("chart.alerts"));
        counts.setPrefWidth(52);
        setMinSize(0, 0);
        setPrefSize(100, 100);
        zone.setMouseTransparent(true);
        flag.setMouseTransparent(true);
        cutoff.subscribe(days -> requestChartLayout());
        if (editable) {
            setCursor(Cursor.H_RESIZE);
            setOnMousePressed(this::moveCutoff);
            setOnMouseDragged(this::moveCutoff);
        }
    }

    void show(AgeBins next) {
        if (next.equals(bins)) {
            return;
        }
        bins = next;
        long tallest = Math.max(4, Collections.max(next.counts()));
        double power = Math.pow(10, Math.floor(Math.log10(tallest / 2.0)));
        counts.setTickUnit(Math.ceil(tallest / 2.0 / power) * power);
        counts.setUpperBound(counts.getTickUnit() * 2);
        ages.setUpperBound(next.span());
        ages.setTickUnit(next.span() / 6.0);
        bars.clear();
        IntStream.range(0, next.counts().size()).mapToObj(this::bar).forEach(bars::add);
        getPlotChildren().setAll(bars);
        getPlotChildren().addAll(zone, flag);
        requestChartLayout();
    }

    @Override
    protected void layoutPlotChildren() {
        double floor = counts.getDisplayPosition(0);
        int days = cutoff.get();
        for (int index = 0; index < bars.size(); index++) {
            double left = snapPositionX(ages.getDisplayPosition(index * bins.width()));
            double right = snapPositionX(ages.getDisplayPosition((index + 1) * bins.width()));
            long count = bins.counts().get(index);
            double height = count == 0 ? 0 : Math.max(1, Math.round(floor - counts.getDisplayPosition(count)));
            bars.get(index).resizeRelocate(left, floor - height, Math.max(1, right - left - 1), height);
            bars.get(index).pseudoClassStateChanged(EXPIRED, days > 0 && index * bins.width() >= days);
        }
        double edge = snapPositionX(ages.getDisplayPosition(days));
        zone.setVisible(days > 0);
        zone.resizeRelocate(edge, 0, Math.max(2, ages.getWidth() - edge), floor);
        flag.setVisible(days > 0);
        flag.setText(TEXT.get("chart.cutoff", days));
        flag.applyCss();
        flag.autosize();
        flag.relocate(Math.min(edge, ages.getWidth() - flag.getWidth()), 0);
    }

    private Region bar(int index) {
        int from = index * bins.width();
        long count = bins.counts().get(index);
        String words = index == bins.counts().size() - 1
                ? TEXT.get("chart.oldest", count, from)
                : TEXT.get("chart.bar", count, from, from + bins.width());
        Region bar = Nodes.styled(new Region(), "age-bar");
        bar.setAccessibleText(words);
        Nodes.explain(bar, bar::getAccessibleText);
        return bar;
    }

    private void moveCutoff(MouseEvent mouse) {
        double x = ages.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()).getX();
        long days = Math.round(ages.getValueForDisplay(x).doubleValue());
        cutoff.set((int) Math.max(1, Math.min(days, Math.min(Retention.MOST_DAYS, bins.span() - 1))));
    }
}
