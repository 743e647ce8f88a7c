package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.access.Grant;
import dev.upkeep.access.Level;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.StatePane;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;

/** The tab that shows who has access. Only the owner is offered changes. */
final class RolesView {
    private final Console console;
    private final RolesViewModel model;
    private final Parent root;

    @FXML
    private HBox actions;

    @FXML
    private Label explanation;

    @FXML
    private ComboBox<String> role;

    @FXML
    private ComboBox<Level> level;

    @FXML
    private Button grant;

    @FXML
    private Button revoke;

    @FXML
    private StatePane state;

    @FXML
    private TableView<Grant> table;

    RolesView(Console console, boolean owner) {
        this.console = console;
        root = Layouts.load(this, "database", "roles");
        model = new RolesViewModel(console.background(), console.upkeep().grants());
        Nodes.show(actions, owner);
        explanation.setText(TEXT.get(owner ? "roles.explanation" : "roles.readonly"));
        bindTable();
        bindActions();
    }

    Node root() {
        return root;
    }

    private void bindTable() {
        Columns.fit(table);
        table.getColumns()
                .setAll(List.of(
                        Columns.text(TEXT.get("roles.role"), 240, Grant::role),
                        Columns.text(TEXT.get("roles.level"), 100, granted -> TEXT.name("level.", granted.level())),
                        Columns.text(TEXT.get("roles.may"), 460, granted -> TEXT.name("may.", granted.level()))));
        model.granted.onValue(table.getItems()::setAll);
        state.follow(model.granted, List::isEmpty);
    }

    private void bindActions() {
        model.candidates.onValue(names -> {
            String chosen = role.getValue();
            role.getItems().setAll(names);
            role.setValue(chosen);
        });
        level.setConverter(Nodes.names(choice -> TEXT.name("level.", choice)));
        level.getItems().setAll(List.of(Level.VIEWER, Level.ADMIN));
        level.setValue(Level.VIEWER);
        grant.disableProperty().bind(role.valueProperty().isNull());
        grant.setOnAction(event -> model.grant(level.getValue(), role.getValue()));
        revoke.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        revoke.setOnAction(
                event -> askToRevoke(table.getSelectionModel().getSelectedItem().role()));
    }

    private void askToRevoke(String name) {
        console.dialogs()
                .confirm(
                        TEXT.get("roles.revoke.title", name),
                        TEXT.get("roles.revoke.detail"),
                        TEXT.get("roles.revoke.action"),
                        () -> model.revoke(name));
    }
}
