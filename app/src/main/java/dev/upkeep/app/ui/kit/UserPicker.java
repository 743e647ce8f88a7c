package dev.upkeep.app.ui.kit;

import dev.upkeep.schema.UserId;
import dev.upkeep.users.Match;
import dev.upkeep.users.User;
import dev.upkeep.users.Users;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.KeyEvent;
import javafx.stage.Popup;

/** A search field whose matches drop down as one types. The focus stays in the field. */
public final class UserPicker {
    private static final int SHOWN = 8;
    private static final double ROW_HEIGHT = 30;

    private final TextField field = new TextField();
    private final ListView<User> list = new ListView<>();
    private final Label nothing = Nodes.paragraph("", "muted");
    private final Popup popup = new Popup();
    private final Read<List<User>> matches;
    private final Consumer<UserId> picked;

    public UserPicker(Console console, Consumer<UserId> picked) {
        this.picked = picked;
        matches = console.background().read();
        field.setId("pick-user");
        field.setPromptText(Messages.KIT.get("picker.find"));
        field.setAccessibleText(Messages.KIT.get("picker.find"));
        field.textProperty().subscribe((before, text) -> search(console.upkeep().users(), text));
        field.focusedProperty().subscribe(popup::hide);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefWidth(380);
        list.setPlaceholder(nothing);
        list.setCellFactory(TextFieldListCell.forListView(Nodes.names(UserPicker::describe)));
        list.setOnMouseClicked(event -> pick());
        popup.getContent().add(list);
        popup.setAutoHide(true);
        matches.error().subscribe(reason -> {
            if (!reason.isEmpty()) {
                offer(List.of(), reason);
            }
        });
    }

    public TextField field() {
        return field;
    }

    private void search(Users users, String text) {
        if (text.isBlank()) {
            matches.clear();
            popup.hide();
        } else {
            matches.load(
                    () -> users.search(text, SHOWN).stream().map(Match::user).toList(),
                    found -> offer(found, Messages.KIT.get("picker.find.nobody")));
        }
    }

    private void offer(List<User> users, String whenNone) {
        nothing.setText(whenNone);
        list.getItems().setAll(users);
        list.getSelectionModel().selectFirst();
        list.setPrefHeight((users.isEmpty() ? 2 : users.size()) * ROW_HEIGHT + 4);
        if (field.isFocused()) {
            Point2D below = field.localToScreen(0, field.getHeight() + 4);
            popup.show(field, below.getX(), below.getY());
        }
    }

    private void press(KeyEvent event) {
        if (!popup.isShowing()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> list.getSelectionModel().selectPrevious();
            case DOWN -> list.getSelectionModel().selectNext();
            case ENTER -> pickOnceCurrent();
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** The list may still show the matches of an earlier keystroke. */
    private void pickOnceCurrent() {
        if (!matches.loading().get()) {
            pick();
        }
    }

    private void pick() {
        User user = list.getSelectionModel().getSelectedItem();
        if (user != null) {
            field.clear();
            picked.accept(user.id());
        }
    }

    private static String describe(User user) {
        String name = Formats.name(user.id(), user.name());
        return user.email() == null ? name : name + "  ·  " + user.email();
    }
}
