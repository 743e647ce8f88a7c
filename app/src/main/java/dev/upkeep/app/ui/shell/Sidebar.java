package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.kit.Nodes;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The list of screens. Tab enters it once, and the arrow keys move within it. */
final class Sidebar {
    private final Map<Destination, ToggleButton> items = new EnumMap<>(Destination.class);
    private final Navigation navigation;

    Sidebar(VBox list, Deck deck) {
        navigation = deck;
        for (Destination destination : Destination.values()) {
            if (destination == Destination.DATABASE) {
                list.getChildren().add(Nodes.spacer());
            }
            if (destination != Destination.USER) {
                list.getChildren().add(item(destination));
            }
        }
        deck.current().subscribe((before, now) -> mark(now));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::move);
    }

    /** The sidebar's screens in order, for Ctrl+1 and so on. */
    List<Destination> destinations() {
        return List.copyOf(items.keySet());
    }

    private ToggleButton item(Destination destination) {
        ToggleButton item = new ToggleButton(destination.title(), new FontIcon(destination.icon()));
        item.setId("go-" + destination.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        item.getStyleClass().add("sidebar-item");
        item.setOnAction(event -> {
            navigation.open(destination);
            item.setSelected(true);
        });
        items.put(destination, item);
        return item;
    }

    /** The keyboard comes here from the screen that leaves, unless the new screen then takes it. */
    private void mark(Destination shown) {
        items.forEach((destination, item) -> {
            item.setSelected(destination == shown.listed());
            item.setFocusTraversable(item.isSelected());
            if (item.isSelected()) {
                item.requestFocus();
            }
        });
    }

    private void move(KeyEvent event) {
        List<ToggleButton> buttons = List.copyOf(items.values());
        if (event.getTarget() instanceof ToggleButton from && event.getCode() == KeyCode.ENTER) {
            from.fire();
            event.consume();
        } else if (event.getTarget() instanceof ToggleButton from
                && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
            int next = buttons.indexOf(from) + (event.getCode() == KeyCode.UP ? -1 : 1);
            buttons.get(Math.floorMod(next, buttons.size())).requestFocus();
            event.consume();
        }
    }
}
