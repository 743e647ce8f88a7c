package dev.upkeep.app.ui.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.Pane;

/** The parts of a screen. Each is built, and starts reading, only when it is first chosen. */
public final class Parts {
    private Parts() {}

    /** Shows the chosen part in the place, and keeps the others as they were left. */
    public static <T> void show(Pane place, ObservableValue<T> chosen, Function<T, Node> build) {
        Map<T, Node> built = new HashMap<>();
        chosen.subscribe(now -> {
            if (!built.containsKey(now)) {
                Node part = build.apply(now);
                built.put(now, part);
                place.getChildren().add(part);
            }
            built.forEach((choice, part) -> Nodes.show(part, choice.equals(now)));
        });
    }

    public static Tab tab(String title, Supplier<Node> build) {
        Tab tab = new Tab(title);
        tab.setOnSelectionChanged(event -> {
            if (tab.isSelected() && tab.getContent() == null) {
                tab.setContent(build.get());
            }
        });
        return tab;
    }
}
