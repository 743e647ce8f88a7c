package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Connections;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.database.DatabaseAddress;
import java.time.Duration;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's content while a database is open: sidebar, banner, screens and status bar. */
final class Frame {
    private static final KeyCombination BACK = KeyCombination.valueOf("Alt+Left");
    private static final KeyCombination SEARCH = KeyCombination.valueOf("Shortcut+K");

    private final Parent root;
    private final Deck deck;
    private final Background background;
    private final Sidebar sidebar;

    @FXML
    private VBox places;

    @FXML
    private Button back;

    @FXML
    private Button search;

    @FXML
    private Region marker;

    @FXML
    private Label connection;

    @FXML
    private Label role;

    @FXML
    private Label address;

    @FXML
    private Callout banner;

    @FXML
    private StackPane screens;

    @FXML
    private HBox activity;

    @FXML
    private MenuButton themes;

    Frame(Target target, Session session, Deck deck, Console console, ObjectProperty<Theme> theme) {
        this.deck = deck;
        background = console.background();
        root = Layouts.load(this, "shell", "frame");
        screens.getChildren().add(deck.root());
        sidebar = new Sidebar(places, deck);
        back.disableProperty().bind(deck.atStart());
        Nodes.explain(back, back::getAccessibleText);
        back.setOnAction(event -> deck.back());
        search.setOnAction(event -> deck.search());
        search.setText(Shell.TEXT.get("frame.search", SEARCH.getDisplayText()));
        showIdentity(target, session);
        offerThemes(theme);
        watchConnection(session);
        watchAccess(session, console.connections());
        if (session.access().isAttached()) {
            ActivityBar.fill(
                    activity, new ActivityModel(background, session.upkeep().jobs(), console.notifier()), deck);
        }
        background.setActive(true);
    }

    Parent root() {
        return root;
    }

    Deck deck() {
        return deck;
    }

    void close() {
        deck.leave();
        background.setActive(false);
    }

    /** Takes the window's shortcuts before any control does, so that they work wherever the keyboard is. */
    void press(KeyEvent key) {
        int digit = key.getCode().getCode() - KeyCode.DIGIT1.getCode();
        if (BACK.match(key) && !movesByWord(key)) {
            deck.back();
        } else if (SEARCH.match(key)) {
            deck.search();
        } else if (key.isShortcutDown()
                && !key.isAltDown()
                && digit >= 0
                && digit < sidebar.destinations().size()) {
            deck.open(sidebar.destinations().get(digit));
        } else {
            return;
        }
        key.consume();
    }

    private static boolean movesByWord(KeyEvent key) {
        return key.getTarget() instanceof TextInputControl
                && System.getProperty("os.name").startsWith("Mac");
    }

    private void showIdentity(Target target, Session session) {
        DatabaseAddress where = session.upkeep().database().address();
        connection.setText(target.title(session));
        String reader = session.access().isReporter() ? "frame.reporter" : "frame.viewer";
        boolean hasRole = session.access().isAttached() || session.access().isReporter();
        String level = session.access().isAdmin() ? "frame.admin" : hasRole ? reader : "frame.unattached";
        role.setText(Shell.TEXT.get(level, where.user()));
        Nodes.explain(role, role::getText);
        Nodes.explain(address, address::getText);
        address.setText(where.toString());
        if (!target.colour().isEmpty()) {
            marker.setStyle("-fx-background-color: #"
                    + Color.web(target.colour()).toString().substring(2, 8));
        }
    }

    private void offerThemes(ObjectProperty<Theme> theme) {
        ToggleGroup group = new ToggleGroup();
        for (Theme choice : Theme.values()) {
            RadioMenuItem item = new RadioMenuItem(Shell.TEXT.name("theme.", choice));
            item.setToggleGroup(group);
            item.setSelected(choice == theme.get());
            item.setOnAction(event -> theme.set(choice));
            themes.getItems().add(item);
        }
        themes.graphicProperty().bind(theme.map(chosen -> new FontIcon(chosen.icon())));
        themes.textProperty().bind(theme.map(chosen -> Shell.TEXT.name("theme.", chosen)));
    }

    private void watchConnection(Session session) {
        Read<Boolean> reachable = background.poll(Duration.ofSeconds(2), session.heartbeat()::answers);
        reachable.onValue(up -> {
            banner.show(Tone.DANGER, up ? "" : Shell.TEXT.get("frame.lost"));
            if (up) {
                StatePane.retryWithin(screens);
            }
        });
    }

    /** Follows an attach, detach or grant made elsewhere. The Database screen does that itself, when it is done. */
    private void watchAccess(Session session, Connections connections) {
        Read<Access> access = background.poll(Duration.ofSeconds(5), () -> Access.of(session.upkeep()));
        background.every(Duration.ofSeconds(1), () -> {
            Destination here = deck.current().get();
            if (here != Destination.DATABASE
                    && !access.current().orElse(session.access()).equals(session.access())) {
                connections.reopen(here.listed());
            }
        });
    }
}
