package dev.upkeep.app.ui.calendar;

import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.contributions.Activity;
import dev.upkeep.contributions.Period;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A period of contributions as a grid of days, with its legend. The grid is one stop for the Tab key; the arrow keys,
 * Home and End move within it, and Enter, Space or a click opens a day.
 */
public final class Heatmap extends VBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Map<LocalDate, DayCell> cells = new LinkedHashMap<>();
    private final Label focused = Nodes.label("", "caption");
    private final HBox legend = Nodes.styled(new HBox(), "legend");
    private final HBox foot = Nodes.styled(new HBox(focused, Nodes.spacer(), legend), "row");

    private Consumer<LocalDate> onOpen = day -> {};
    private @Nullable WeekGrid grid;
    private @Nullable DayCell tabStop;

    public Heatmap() {
        getStyleClass().add("heatmap");
        getStylesheets().add(Layouts.stylesheet("calendar"));

        legend.setMinWidth(USE_PREF_SIZE);
    }

    public void setOnOpen(Consumer<LocalDate> listener) {
        onOpen = listener;
    }

    /** Shows a period of up to a year. New counts for the same period leave the focus where it is. */
    public void show(Activity activity, Period period, DayOfWeek weekStart) {
        WeekGrid wanted = new WeekGrid(period, weekStart);
        if (!wanted.equals(grid)) {
            build(wanted, period.contains(activity.today()) ? activity.today() : period.last());
        }
        Shades shades = Shades.of(activity.within(period).counts().values());
        cells.forEach((day, cell) -> cell.show(activity.on(day), shades.level(activity.on(day))));
        legend.getChildren().setAll(shades.bands().stream().map(Heatmap::key).toList());
    }

    /** Outlines one day, or none. */
    public void select(@Nullable LocalDate selected) {
        cells.forEach((day, cell) -> cell.pseudoClassStateChanged(SELECTED, day.equals(selected)));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    private void build(WeekGrid wanted, LocalDate start) {
        grid = wanted;
        cells.clear();
        wanted.period().days().forEach(day -> cells.put(day, cell(wanted, day)));
        makeTabStop(cellOf(start));
        GridPanel panel = new GridPanel(wanted, List.copyOf(cells.values()));
        setMaxWidth(panel.getMaxWidth());
        getChildren().setAll(panel, foot);
    }

    private DayCell cell(WeekGrid on, LocalDate day) {
        DayCell cell = new DayCell(day, () -> open(day));
        cell.setOnKeyPressed(event -> press(on, day, event));

        cell.focusedProperty().subscribe((before, now) -> focused.setText(now ? cell.words() : ""));
        Nodes.explain(cell, cell::words);
        return cell;
    }

    private void press(WeekGrid on, LocalDate day, KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> focus(on.step(day, -1));
            case DOWN -> focus(on.step(day, 1));
            case LEFT -> focus(on.step(day, -WeekGrid.ROWS));
            case RIGHT -> focus(on.step(day, WeekGrid.ROWS));
            case HOME -> focus(on.period().first());
            case END -> focus(on.period().last());
            case ENTER, SPACE -> open(day);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void open(LocalDate day) {
        focus(day);
        onOpen.accept(day);
    }

    private void focus(LocalDate day) {
        makeTabStop(cellOf(day));
        cellOf(day).requestFocus();
    }

    private void makeTabStop(DayCell cell) {
        if (tabStop != null) {
            tabStop.setFocusTraversable(false);
        }
        tabStop = cell;
        cell.setFocusTraversable(true);
    }

    private DayCell cellOf(LocalDate day) {
        return Objects.requireNonNull(cells.get(day));
    }

    private static Node key(Shades.Band band) {
        String range = band.lowest() == band.highest()
                ? Formats.number(band.lowest())
                : Formats.number(band.lowest()) + "–" + Formats.number(band.highest());
        Label key = Nodes.label(range, "axis-name");
        key.setGraphic(Nodes.styled(new Region(), "swatch"));
        key.getGraphic().pseudoClassStateChanged(DayCell.LEVELS.get(band.level()), true);
        return key;
    }
}
