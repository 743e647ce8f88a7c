package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.app.Opener;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Connections;
import dev.upkeep.app.ui.kit.Dialogs;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Notifier;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.connections.Keychain;
import dev.upkeep.connections.SavedConnection;
import dev.upkeep.connections.SavedConnections;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.home.Home;
import java.util.List;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** The saved connections on the left and the form on the right. It needs no open database. */
public final class ConnectionsView {
    private static final List<String> TLS_MODES =
            List.of("", "verify-full", "verify-ca", "require", "prefer", "disable");

    private final Connections connections;
    private final Dialogs dialogs;
    private final Notifier notifier;
    private final ConnectionsViewModel model;
    private final Parent root;

    @FXML
    private StatePane state;

    @FXML
    private ListView<SavedConnection> list;

    @FXML
    private Button add;

    @FXML
    private Button demo;

    @FXML
    private TextField url;

    @FXML
    private TextField name;

    @FXML
    private ComboBox<Swatch> colour;

    @FXML
    private GridPane fields;

    @FXML
    private PasswordField password;

    @FXML
    private CheckBox remember;

    @FXML
    private ComboBox<String> tls;

    @FXML
    private Callout notice;

    @FXML
    private HBox actions;

    @FXML
    private Button delete;

    @FXML
    private Button test;

    @FXML
    private Button save;

    @FXML
    private Button connect;

    public ConnectionsView(
            Background background, Home home, Connections connections, Dialogs dialogs, Notifier notifier) {
        this.connections = connections;
        this.dialogs = dialogs;
        this.notifier = notifier;
        root = Layouts.load(this, "database", "connections");
        model = new ConnectionsViewModel(background, new SavedConnections(home, Keychain.ofSystem()));
        demo.setOnAction(event -> connections.switchTo(Opener.demo(home), "", ""));
        bindList();
        bindUrl();
        bindFields();
        bindActions();
    }

    public Node root() {
        return root;
    }

    /** Puts the keyboard in the field for a URL. */
    public void focus() {
        root.applyCss();
        url.requestFocus();
    }

    private void bindList() {
        list.setCellFactory(ignored -> new ConnectionCell());
        list.getSelectionModel().selectedItemProperty().subscribe((before, chosen) -> {
            if (chosen != null && !chosen.equals(model.editing.get())) {
                model.edit(chosen);
            }
        });
        model.all.onValue(all -> {
            list.getSelectionModel().clearSelection();
            list.getItems().setAll(all);
            list.getSelectionModel().select(list.getItems().indexOf(model.editing.get()));
        });
        state.follow(model.all, List::isEmpty);
        add.setOnAction(event -> {
            list.getSelectionModel().clearSelection();
            model.edit(null);
            url.requestFocus();
        });
    }

    /** A URL that has been read leaves the field at once, since it may hold a password. */
    private void bindUrl() {
        Runnable read = () -> {
            if (!url.getText().isBlank() && model.paste(url.getText())) {
                url.clear();
            }
        };
        url.setOnAction(event -> read.run());
        url.focusedProperty().subscribe((before, now) -> read.run());
        url.textProperty().subscribe((before, now) -> {
            if (now.length() > before.length() + 1) {
                Platform.runLater(read);
            }
        });
    }

    /** Each text field of the address has libpq's name for its part as its user data. */
    private void bindFields() {
        for (Node node : fields.getChildren()) {
            if (node instanceof TextField field && field.getUserData() instanceof String part) {
                field.textProperty().bindBidirectional(model.field(part));
            }
        }
        name.textProperty().bindBidirectional(model.name);
        remember.selectedProperty().bindBidirectional(model.remember);
        password.promptTextProperty()
                .bind(model.editing
                        .map(edited -> edited.inKeychain() ? TEXT.get("connection.kept") : "")
                        .orElse(""));
        colour.setConverter(Nodes.names(swatch -> TEXT.name("swatch.", swatch)));
        colour.getItems().setAll(Swatch.values());
        model.colour.subscribe(chosen -> colour.setValue(Swatch.of(chosen)));
        colour.setOnAction(event -> model.colour.set(colour.getValue().colour));
        tls.setConverter(Nodes.names(ConnectionsView::tlsName));
        tls.getItems().setAll(TLS_MODES);
        tls.valueProperty().bindBidirectional(model.field("sslmode"));
        model.attempts.notice.subscribe(said -> notice.show(said.tone(), said.sentence()));
    }

    private void bindActions() {
        actions.disableProperty().bind(model.attempts.busy);
        Nodes.showWhile(delete, model.editing.isNotNull());
        delete.setOnAction(event -> {
            SavedConnection doomed = model.editing.get();
            dialogs.confirmDanger(
                    TEXT.get("connection.delete.title", doomed.name()),
                    TEXT.get("connection.delete.detail"),
                    TEXT.get("connection.delete"),
                    () -> model.delete(doomed));
        });
        test.setOnAction(event -> model.test());
        save.setOnAction(event -> model.save((saved, opener) -> {}));
        connect.setOnAction(event -> model.save((saved, opener) -> {
            Notice said = model.attempts.notice.get();
            if (said.tone() == Tone.WARNING) {
                notifier.show(said.tone(), said.sentence());
            }
            connections.switchTo(opener, saved.name(), saved.colour());
        }));
    }

    private static String tlsName(String mode) {
        return switch (mode) {
            case "" -> TEXT.get("tls.default");
            case "verify-full" -> TEXT.get("tls.full");
            case "verify-ca" -> TEXT.get("tls.authority");
            case "require" -> TEXT.get("tls.require");
            case "disable" -> TEXT.get("tls.disable");
            default -> TEXT.get("tls.prefer");
        };
    }

    private static final class ConnectionCell extends ListCell<SavedConnection> {
        ConnectionCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable SavedConnection connection, boolean empty) {
            super.updateItem(connection, empty);
            setAccessibleText(connection == null ? null : connection.name());
            setGraphic(connection == null ? null : summary(connection));
        }

        private static Node summary(SavedConnection connection) {
            DatabaseAddress address = connection.address();
            VBox words = new VBox(
                    Nodes.label(connection.name(), "strong"),
                    Nodes.label(address.user() + "@" + address.host(), "caption"));
            words.setAlignment(Pos.CENTER_LEFT);
            Color mark = connection.colour().isEmpty() ? Color.GRAY : Color.web(connection.colour());
            return Nodes.styled(new HBox(new Circle(5, mark), words), "row");
        }
    }
}
