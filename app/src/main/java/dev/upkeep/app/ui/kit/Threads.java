package dev.upkeep.app.ui.kit;

import java.time.Duration;

/** Where work runs. Tests step it by hand. */
public interface Threads {
    /** Runs on a thread that may block. */
    void work(Runnable task);

    /** Runs on the thread that owns the view-models. */
    void ui(Runnable task);

    /** Runs on the thread that owns the view-models, after a delay. */
    void later(Duration delay, Runnable task);
}
