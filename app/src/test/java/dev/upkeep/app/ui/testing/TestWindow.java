package dev.upkeep.app.ui.testing;

import dev.upkeep.Upkeep;
import dev.upkeep.app.Opener;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.FileChoice;
import dev.upkeep.app.ui.shell.Shell;
import dev.upkeep.app.ui.shell.Theme;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.home.Home;
import dev.upkeep.jobs.Job;
import dev.upkeep.schema.UserId;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/**
 * The real window, headless, for journeys. Register it as an extension after the test's database, so that it closes
 * first. Files that a screen saves land in {@link #folder()}.
 */
public final class TestWindow extends FxRobot implements AfterEachCallback, FileChoice {
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 90);

    private final Path folder = org.assertj.core.util.Files.newTemporaryFolder().toPath();
    private Stage stage;
    private Shell shell;
    private Path fileToOpen;

    public TestWindow() {
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException late) {
            throw new IllegalStateException(late);
        }
    }

    /**
     * Opens the window on a database, waits for it, and goes to a screen. The default schedules are turned off, so that
     * a journey starts its own runs; {@link #start} leaves them on.
     */
    public void open(DatabaseAddress address, Destination destination) {
        start(progress -> withoutDefaultSchedules(Upkeep.open(address)));
        await("the database to open", () -> shell.navigation().isPresent());
        go(destination);
    }

    /** Shows the window and starts opening, without waiting. */
    public void start(Opener opener) {
        show(stage -> {
            shell = new Shell(stage, new Home(folder), this);
            shell.switchTo(opener, "", "");
        });
    }

    /** Shows one node in the window's theme, with no database. */
    public void showAlone(Supplier<Parent> content) {
        show(stage -> {
            shell = new Shell(stage, new Home(folder), this);
            ((StackPane) stage.getScene().getRoot()).getChildren().add(content.get());
        });
    }

    public void go(Destination destination) {
        interact(() -> shell.navigation().orElseThrow().open(destination));
    }

    public void go(Destination destination, UserId user) {
        interact(() -> shell.navigation().orElseThrow().open(destination, user));
    }

    public Shell shell() {
        return shell;
    }

    public Stage stage() {
        return stage;
    }

    /** Upkeep's home folder in this test. */
    public Path folder() {
        return folder;
    }

    /** Sets the file that the user picks when next asked to open one. */
    public void willOpen(Path file) {
        fileToOpen = file;
    }

    /** Waits until a condition, which is read on the UI thread, holds. */
    public void await(String what, BooleanSupplier condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> {
                sleep(40);
                return read(condition::getAsBoolean);
            });
        } catch (TimeoutException late) {
            throw new AssertionError("Gave up waiting for " + what + "; the window shows " + texts(), late);
        }
    }

    /** Waits until some visible text contains the words. */
    public void awaitText(String words) {
        await("\"" + words + "\"", () -> shows(words));
    }

    public void awaitNoText(String words) {
        await("\"" + words + "\" to go", () -> !shows(words));
    }

    /** Waits for a visible node that is not disabled, by CSS selector or exact text. */
    public Node find(String query) {
        await(query, () -> usable(query).isPresent());
        return read(() -> usable(query).orElseThrow());
    }

    /** Waits for a node as {@link #find} does, and clicks it with the mouse. */
    public void click(String query) {
        Node node = find(query);
        interact(() -> node.getScene().getRoot().layout());
        clickOn(node);
    }

    /** All visible text, of dialogs too. */
    public List<String> texts() {
        return read(() -> lookup((Node node) -> node instanceof javafx.scene.text.Text && !(node instanceof FontIcon))
                .queryAllAs(javafx.scene.text.Text.class)
                .stream()
                .filter(TestWindow::inView)
                .map(text -> text.getParent() instanceof Labeled whole ? whole.getText() : text.getText())
                .filter(text -> text != null && !text.isBlank())
                .toList());
    }

    /** Reads something on the UI thread. */
    public <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Writes {@code target/screenshots/NAME-THEME-WIDTH.png} in both themes and sizes if -Dscreenshots is given. */
    public void screenshots(String name) {
        if (System.getProperty("screenshots") == null) {
            return;
        }
        for (Dimension2D size : List.of(new Dimension2D(1920, 1080), new Dimension2D(1100, 700))) {
            for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
                interact(() -> {
                    shell.theme().set(theme);
                    stage.setWidth(size.getWidth());
                    stage.setHeight(size.getHeight());
                });
                WaitForAsyncUtils.waitForFxEvents(10);
                String file = "%s-%s-%.0f.png".formatted(name, theme, size.getWidth());
                Screenshot.write(
                        read(() -> Screenshot.of(stage)), Path.of("target/screenshots", file.toLowerCase(Locale.ROOT)));
            }
        }
    }

    /** Closes the window as the user would. It can be opened again, with the same home folder. */
    public void close() {
        if (stage != null) {
            release(new KeyCode[0]).release(new MouseButton[0]);
            interact(() -> List.copyOf(javafx.stage.Window.getWindows()).forEach(javafx.stage.Window::hide));
            shell.close();
            stage = null;
        }
    }

    @Override
    public Optional<Path> toSave(String suggestedName) {
        return Optional.of(folder.resolve(suggestedName));
    }

    @Override
    public Optional<Path> toOpen(String extension) {
        return Optional.ofNullable(fileToOpen);
    }

    /** Also fails the test if anything was thrown on the UI thread. */
    @Override
    public void afterEach(ExtensionContext context) {
        close();
        FileUtils.deleteQuietly(folder.toFile());
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable thrown) {
            throw new AssertionError("The UI thread failed", thrown);
        }
    }

    private static Upkeep withoutDefaultSchedules(Upkeep upkeep) {
        if (upkeep.isAdmin()) {
            for (Job<?> job : upkeep.jobs().all()) {
                upkeep.database()
                        .sql()
                        .execute(
                                "insert into upkeep.schedules (job, enabled, recurrence) values (?, false, 'every 1h') on conflict do nothing",
                                job.name());
            }
        }
        return upkeep;
    }

    private void show(Consumer<Stage> fill) {
        interact(() -> {
            stage = new Stage();
            fill.accept(stage);
            // A window that leaves Monocle's screen overflows its buffer.
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1100);
            stage.setHeight(700);
            stage.show();
            stage.requestFocus();
        });
    }

    private boolean shows(String words) {
        return texts().stream().anyMatch(text -> text.contains(words));
    }

    private Optional<Node> usable(String query) {
        return lookup(query).match(node -> inView(node) && !node.isDisabled()).tryQuery();
    }

    private static boolean inView(Node node) {
        return node.isVisible() && (node.getParent() == null || inView(node.getParent()));
    }
}
