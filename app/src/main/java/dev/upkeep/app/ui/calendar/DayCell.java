package dev.upkeep.app.ui.calendar;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/** One day's square. It is a node of its own, so that it can take the focus and be read aloud. */
final class DayCell extends Region {
    static final List<PseudoClass> LEVELS = IntStream.rangeClosed(0, Shades.TOP)
            .mapToObj(level -> PseudoClass.getPseudoClass("level-" + level))
            .toList();

    private final LocalDate day;
    private final Runnable open;
    private long count;

    DayCell(LocalDate day, Runnable open) {
        this.day = day;
        this.open = open;

        getStyleClass().add("day");
        setAccessibleRole(AccessibleRole.BUTTON);
        setOnMouseClicked(event -> open.run());
    }

    LocalDate day() {
        return day;
    }

    void show(long count, int level) {
        // Pseudo-classes, since a new style class has the square matched against every rule again.
        for (int each = 0; each < LEVELS.size(); each++) {
            pseudoClassStateChanged(LEVELS.get(each), each == level);
        }
        this.count = count;
    }

    String words() {
        return Words.cell(day, count);
    }

    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.TEXT ? words() : super.queryAccessibleAttribute(attribute, parameters);
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE) {
            open.run();
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }
}
