package dev.upkeep.app.ui.calendar;

import java.time.LocalDate;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/** One day's square. It is a node of its own, so that it can take the focus and be read aloud. */
final class DayCell extends Region {
    private final LocalDate day;
    private final Runnable open;

    DayCell(LocalDate day, Runnable open) {
        this.day = day;
        this.open = open;
        setId("day-" + day);
        setAccessibleRole(AccessibleRole.BUTTON);
        setOnMouseClicked(event -> open.run());
    }

    LocalDate day() {
        return day;
    }

    void show(long count, int level) {
        getStyleClass().setAll("day", "level-" + level);
        setAccessibleText(Words.cell(day, count));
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
