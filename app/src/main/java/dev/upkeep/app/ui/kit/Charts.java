package dev.upkeep.app.ui.kit;

import java.util.function.DoubleFunction;
import javafx.scene.chart.Axis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.ValueAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.layout.StackPane;

/** Gives charts the window's look. Series take the colours {@code -chart-1} to {@code -chart-8}. */
public final class Charts {
    private Charts() {}

    /** Turns off animation and clutter, and writes number axes short (1.2M) unless they have a formatter. */
    public static <C extends XYChart<?, ?>> C plain(C chart) {
        chart.setAnimated(false);
        chart.setVerticalGridLinesVisible(false);
        chart.setVerticalZeroLineVisible(false);
        chart.setHorizontalZeroLineVisible(false);
        plain(chart.getXAxis());
        plain(chart.getYAxis());
        return chart;
    }

    /** Writes an axis's numbers in another way, such as durations or dates. */
    public static void ticks(ValueAxis<Number> axis, DoubleFunction<String> text) {
        axis.setTickLabelFormatter(Nodes.names(number -> text.apply(number.doubleValue())));
    }

    /** A point or bar that explains itself on hover and to a screen reader. */
    public static <X, Y> XYChart.Data<X, Y> point(X x, Y y, String explanation) {
        XYChart.Data<X, Y> point = new XYChart.Data<>(x, y);
        StackPane node = new StackPane();
        node.setAccessibleText(explanation);
        Nodes.explain(node, node::getAccessibleText);
        point.setNode(node);
        return point;
    }

    private static void plain(Axis<?> axis) {
        axis.setAnimated(false);
        axis.setTickMarkVisible(false);
        if (axis instanceof NumberAxis numbers) {
            numbers.setMinorTickVisible(false);
            if (numbers.getTickLabelFormatter() == null) {
                ticks(numbers, Formats::compact);
            }
        }
    }
}
