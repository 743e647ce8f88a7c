package dev.upkeep.app.ui.calendar;

import dev.upkeep.app.ui.kit.Nodes;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Lays the days out in squares that grow with the width, under the months' names and beside the weekdays'. */
final class GridPanel extends Region {
    private static final double LEFT = 30;
    private static final double TOP = 20;
    private static final double LARGEST_PITCH = 30;
    private static final double USUAL_PITCH = 15;
    private static final double GAP_SHARE = 0.18;
    private static final List<DayOfWeek> NAMED = List.of(DayOfWeek.MONDAY, DayOfWeek.WEDNESDAY, DayOfWeek.FRIDAY);

    private final Map<Label, Integer> months = new HashMap<>();
    private final Map<Label, Integer> weekdays = new HashMap<>();
    private final WeekGrid grid;
    private final Collection<DayCell> cells;

    GridPanel(WeekGrid grid, Collection<DayCell> cells) {
        this.grid = grid;
        this.cells = cells;
        Locale locale = Locale.getDefault(Locale.Category.FORMAT);
        for (LocalDate start : grid.monthStarts()) {
            months.put(name(start.getMonth().getDisplayName(TextStyle.SHORT_STANDALONE, locale)), grid.column(start));
        }
        for (DayOfWeek weekday : NAMED) {
            weekdays.put(
                    name(weekday.getDisplayName(TextStyle.SHORT, locale)),
                    grid.row(grid.period().first().with(weekday)));
        }
        getChildren().addAll(months.keySet());
        getChildren().addAll(weekdays.keySet());
        getChildren().addAll(cells);
        setMaxWidth(LEFT + grid.columns() * LARGEST_PITCH);
        setMinHeight(USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return LEFT + grid.columns() * USUAL_PITCH;
    }

    @Override
    protected double computePrefHeight(double width) {
        return TOP + WeekGrid.ROWS * (width < 0 ? USUAL_PITCH : pitch(width));
    }

    @Override
    protected void layoutChildren() {
        double pitch = pitch(getWidth());
        double side = pitch - snapSpaceX(pitch * GAP_SHARE);
        for (DayCell cell : cells) {
            cell.resizeRelocate(LEFT + grid.column(cell.day()) * pitch, TOP + grid.row(cell.day()) * pitch, side, side);
        }
        months.forEach((name, column) -> place(name, LEFT + column * pitch, 0));
        weekdays.forEach((name, row) -> place(name, 0, TOP + row * pitch + (side - name.prefHeight(-1)) / 2));
    }

    /** Whole pixels, so that every square and every gap is alike. */
    private double pitch(double width) {
        return Math.max(1, Math.min(LARGEST_PITCH, Math.floor((width - LEFT) / grid.columns())));
    }

    private void place(Node name, double x, double y) {
        name.autosize();
        name.relocate(snapPositionX(x), snapPositionY(y));
    }

    private static Label name(String text) {
        return Nodes.label(text, "axis-name");
    }
}
