package dev.upkeep.app.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of joined buttons, of which exactly one is pressed. */
public final class Segments extends HBox {
    public Segments() {
        getStyleClass().add("segments");
    }

    public <T> void bind(List<T> choices, Function<T, String> name, ObjectProperty<T> chosen) {
        for (T choice : choices) {
            ToggleButton button = new ToggleButton(name.apply(choice));
            button.getStyleClass().add(shape(getChildren().size(), choices.size()));
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> {
                chosen.set(choice);
                button.setSelected(true);
            });
            chosen.subscribe(now -> button.setSelected(choice.equals(now)));
            getChildren().add(button);
        }
    }

    private static String shape(int place, int count) {
        if (place == 0) {
            return Styles.LEFT_PILL;
        }
        return place == count - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
    }
}
