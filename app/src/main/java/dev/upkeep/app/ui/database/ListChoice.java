package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.mapping.MappingKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Picks the values of a key that holds a list. They keep the order in which they were ticked. */
final class ListChoice extends MenuButton {
    private final MappingDraft draft;
    private final MappingKey key;
    private final List<MenuItem> extras = new ArrayList<>();
    private List<String> offered = List.of();

    ListChoice(MappingDraft draft, MappingKey key, String whenEmpty) {
        this.draft = draft;
        this.key = key;
        setMnemonicParsing(false);
        getStyleClass().add("list-choice");
        draft.value(key).subscribe(values -> {
            setText(values.isEmpty() ? whenEmpty : String.join(", ", values));
            fill();
        });
    }

    void offer(List<String> values) {
        offered = values;
        fill();
    }

    /** Adds a field for a value that is not on offer. */
    void allowTyping() {
        TextField other = new TextField();
        other.setPromptText(TEXT.get("wizard.other"));
        other.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.ENTER && !other.getText().isEmpty()) {
                press.consume();
                tick(other.getText(), true);
                other.clear();
            }
        });
        extras.add(new CustomMenuItem(other, false));
        fill();
    }

    private void fill() {
        getItems()
                .setAll(Stream.concat(offered.stream(), draft.list(key).stream())
                        .distinct()
                        .map(this::item)
                        .toList());
        getItems().addAll(extras);
    }

    private MenuItem item(String value) {
        CheckMenuItem item = new CheckMenuItem(value);
        item.setMnemonicParsing(false);
        item.setSelected(draft.list(key).contains(value));
        item.setOnAction(event -> tick(value, item.isSelected()));
        return item;
    }

    private void tick(String value, boolean ticked) {
        List<String> values = new ArrayList<>(draft.list(key));
        values.remove(value);
        if (ticked) {
            values.add(value);
        }
        hide();
        draft.set(key, values);
    }
}
