package dev.upkeep.app.ui.testing;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Threads for view-model tests: nothing runs until the test says so, and all of it on the test's thread. */
public final class SteppedThreads implements Threads {
    private final Deque<Runnable> work = new ConcurrentLinkedDeque<>();
    private final Deque<Runnable> ui = new ConcurrentLinkedDeque<>();
    private final List<Runnable> timers = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    /** A background whose screen is in view. */
    public Background background() {
        Background background = new Background(this, failures::add);
        background.setActive(true);
        return background;
    }

    /** The reasons of failed actions, which the window would have shown as notifications. */
    public List<String> failures() {
        return failures;
    }

    /** Runs everything that waits, and all that follows from it, except timers. */
    public void settle() {
        while (!work.isEmpty() || !ui.isEmpty()) {
            (ui.isEmpty() ? work : ui).remove().run();
        }
    }

    /** Runs the waiting background work, and holds back its results. */
    public void runWork() {
        for (Runnable task = work.poll(); task != null; task = work.poll()) {
            task.run();
        }
    }

    /** Lets every poll come due once, and settles. */
    public void tick() {
        ui.addAll(timers);
        timers.clear();
        settle();
    }

    @Override
    public void work(Runnable task) {
        work.add(task);
    }

    @Override
    public void ui(Runnable task) {
        ui.add(task);
    }

    @Override
    public void later(Duration delay, Runnable task) {
        timers.add(task);
    }
}
