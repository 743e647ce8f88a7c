package dev.upkeep.app.ui.shell;

import dev.upkeep.app.Opener;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.home.Home;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The window's entry point. */
public final class Window {
    private Window() {}

    /**
     * Shows the window, and returns when the user has closed it and its work has stopped.
     *
     * @param onSignal is handed what stops that work, should the process be told to end first
     */
    public static void open(Home home, Opener opener, Consumer<Runnable> onSignal) {
        startToolkit();
        CompletableFuture<Shell> closed = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                Shell shell = new Shell(stage, home, new PlatformFiles(stage));
                Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> shell.report(failure));
                stage.setOnHidden(event -> closed.complete(shell));
                shell.switchTo(opener, "", "");
                stage.show();
                onSignal.accept(() -> stopQuietly(shell));
            } catch (RuntimeException | LinkageError failure) {
                closed.completeExceptionally(failure);
            }
        });
        try {
            closed.join().close();
        } finally {
            Platform.exit();
        }
    }

    /** JavaFX's own shutdown hook stops its renderer at once, and a frame that was under way then prints a trace. */
    private static void stopQuietly(Shell shell) {
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        shell.close();
    }

    private static void startToolkit() {
        try {
            Platform.setImplicitExit(false);
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError failure) {
            throw new UpkeepException(
                    "Cannot open a window here; start Upkeep on a desktop (Linux needs a display and GTK 3), or see"
                            + " `upkeep --help` for the commands.",
                    failure);
        }
    }
}
