package dev.upkeep.app.ui.warehouse;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.ui.kit.Nodes;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A row of joined buttons, of which exactly one is pressed. */
final class Segments {
    private Segments() {}

    static <T> HBox of(List<T> choices, Function<T, String> name, ObjectProperty<T> chosen) {
        HBox row = new HBox();
        for (T choice : choices) {
            ToggleButton button = new ToggleButton(name.apply(choice));
            boolean last = row.getChildren().size() == choices.size() - 1;
            button.getStyleClass()
                    .add(
                            row.getChildren().isEmpty()
                                    ? Styles.LEFT_PILL
                                    : last ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setOnAction(event -> {
                chosen.set(choice);
                button.setSelected(true);
            });
            chosen.subscribe(now -> button.setSelected(choice.equals(now)));
            row.getChildren().add(button);
        }
        row.setAlignment(Pos.CENTER_LEFT);
        return Nodes.styled(row, "segments");
    }
}
