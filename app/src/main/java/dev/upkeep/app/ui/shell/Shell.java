package dev.upkeep.app.ui.shell;

import dev.upkeep.app.Opener;
import dev.upkeep.app.ui.database.ConnectionsView;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Connections;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Dialogs;
import dev.upkeep.app.ui.kit.FileChoice;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Threads;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.home.Home;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.slf4j.LoggerFactory;

/** The window's life: it opens a database behind the progress screen, shows its frame, and remembers its settings. */
public final class Shell implements Connections, AutoCloseable {
    static final Messages TEXT = Messages.of("shell");
    private static final Duration BETWEEN_STEPS = Duration.ofMillis(60);

    private final Stage stage;
    private final Home home;
    private final FileChoice files;
    private final Threads threads = new WindowThreads();
    private final Toasts toasts = new Toasts(threads);
    private final StackPane body = new StackPane();
    private final OpenDatabase database = new OpenDatabase();
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>();
    private final Input input;
    private volatile Settings settings;
    private Destination screen;
    private @Nullable Target lastOpened;
    private @Nullable Frame frame;

    /** Fills the stage, for the caller to show. */
    public Shell(Stage stage, Home home, FileChoice files) {
        this.stage = stage;
        this.home = home;
        this.files = files;
        settings = Settings.load(home);
        screen = settings.screen();
        theme.set(settings.theme());
        Scene scene = scene();
        input = new Input(scene);
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED, key -> Optional.ofNullable(frame).ifPresent(shown -> shown.press(key)));
        Appearance appearance = new Appearance(scene, theme, background());
        stage.setScene(scene);
        stage.setTitle(TEXT.get("title"));
        stage.getIcons().add(new Image(Layouts.resource("shell", "icon.png").toExternalForm()));
        stage.setMinWidth(Settings.LEAST_WIDTH);
        stage.setMinHeight(Settings.LEAST_HEIGHT);
        stage.setMaximized(settings.maximized());
        stage.focusedProperty().subscribe((before, now) -> appearance.askDesktop());
        theme.subscribe((before, now) -> remember());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            remember();
            dropFrame();
        });
    }

    @Override
    public void switchTo(Opener opener, String name, String colour) {
        open(new Target(opener, name, colour), lastOpened == null ? screen : Destination.OVERVIEW);
    }

    @Override
    public void reopen(Destination then) {
        open(Objects.requireNonNull(lastOpened), then);
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** Empty while no database is open. */
    public Optional<Navigation> navigation() {
        return Optional.ofNullable(frame).map(Frame::deck);
    }

    /** Stops this window's jobs at their next batch boundary and closes the database. It blocks until then. */
    @Override
    public synchronized void close() {
        settings.save(home);
        database.close();
    }

    /** A fault in a screen goes to the log and a notification, and the window carries on. */
    void report(Throwable failure) {
        LoggerFactory.getLogger(Shell.class).error("A screen failed", failure);
        threads.ui(() -> toasts.show(Tone.DANGER, SqlFailure.describe(failure)));
    }

    private Scene scene() {
        Rectangle2D desktop = javafx.stage.Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                Nodes.styled(new StackPane(body, toasts.root()), "window"),
                Math.min(settings.width(), desktop.getWidth()),
                Math.min(settings.height(), desktop.getHeight()));

        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
            if (click.getButton() == MouseButton.BACK) {
                navigation().ifPresent(Navigation::back);
            }
        });
        return scene;
    }

    private void open(Target target, Destination first) {
        dropFrame();
        Startup startup = new Startup(target.opener());
        body.getChildren().setAll(startup.root());
        stage.setTitle(TEXT.get("title"));
        threads.work(() -> {
            try {
                Session session = database.open(target.opener(), progress -> threads.ui(() -> startup.show(progress)));
                threads.ui(() -> show(target, session, first));
            } catch (RuntimeException failure) {
                LoggerFactory.getLogger(Shell.class).info("Could not open the database", failure);
                threads.ui(() -> explain(failure, startup, target, first));
            }
        });
    }

    private void explain(RuntimeException failure, Startup startup, Target target, Destination first) {
        String reason = SqlFailure.describe(failure);
        Button wayOut = lastOpened == null || lastOpened.equals(target)
                ? Nodes.button(TEXT.get("startup.quit"), Feather.X, stage::close)
                : Nodes.button(TEXT.get("startup.back"), Feather.ARROW_LEFT, () -> reopen(Destination.DATABASE));
        Button other = Nodes.button(TEXT.get("startup.other"), Feather.DATABASE, () -> chooseAnother(startup));
        if (target.opener().needsPassword(failure)) {
            startup.askPassword(reason, password -> open(target.withPassword(password), first), other, wayOut);
        } else {
            startup.fail(reason, () -> open(target, first), other, wayOut);
        }
    }

    private void chooseAnother(Startup startup) {
        ConnectionsView connections = new ConnectionsView(background(), home, this, new Dialogs(stage), toasts);
        body.getChildren()
                .setAll(Startup.choice(
                        connections.root(), () -> body.getChildren().setAll(startup.root())));
        connections.focus();
    }

    private void show(Target target, Session session, Destination first) {
        if (!stage.isShowing()) {
            return;
        }
        lastOpened = target;
        Access access = session.access();
        Dialogs dialogs = new Dialogs(stage);
        Function<Navigation, Console> consoles = navigation -> new Console(
                session.upkeep(), home, access.isAdmin(), background(), navigation, toasts, dialogs, files, this);
        Deck deck = new Deck(new Screens(access), consoles);
        frame = new Frame(target, session, deck, consoles.apply(deck), theme);
        body.getChildren().setAll(frame.root());
        stage.setTitle(TEXT.get("title.database", target.title(session)));
        deck.current().subscribe((before, now) -> {
            input.touch();
            screen = now.listed();
            remember();
        });
        deck.open(access.first(first));
        whileQuiet(frame, new ArrayDeque<>(deck.preparations()));
    }

    /** Takes the steps one at a time, with a pause for input between them, until the frame is dropped. */
    private void whileQuiet(Frame owner, Queue<Runnable> steps) {
        threads.later(BETWEEN_STEPS, () -> {
            if (owner.equals(frame) && !steps.isEmpty()) {
                if (input.isQuiet()) {
                    steps.remove().run();
                }
                whileQuiet(owner, steps);
            }
        });
    }

    private void dropFrame() {
        if (frame != null) {
            frame.close();
            frame = null;
        }
    }

    private void remember() {
        boolean full = stage.isMaximized() || stage.isFullScreen();
        settings = new Settings(
                full ? settings.width() : (int) stage.getScene().getWidth(),
                full ? settings.height() : (int) stage.getScene().getHeight(),
                stage.isMaximized(),
                screen,
                theme.get());
    }

    private Background background() {
        return new Background(threads, reason -> toasts.show(Tone.DANGER, reason));
    }
}
