package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Threads;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** The real threads: JavaFX's own, and as many workers as there are queries under way. */
final class WindowThreads implements Threads {
    private final Executor workers = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "window-work");
        thread.setDaemon(true);
        return thread;
    });

    @Override
    public void work(Runnable task) {
        workers.execute(task);
    }

    @Override
    public void ui(Runnable task) {
        Platform.runLater(task);
    }

    @Override
    public void later(Duration delay, Runnable task) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, this::ui)
                .execute(task);
    }
}
