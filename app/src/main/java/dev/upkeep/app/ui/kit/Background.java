package dev.upkeep.app.ui.kit;

import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One screen's way to the database: reads, actions, and polling that stops while the screen is hidden. */
public final class Background {
    private static final Logger LOG = LoggerFactory.getLogger(Background.class);

    private final Threads threads;
    private final Consumer<String> failures;
    private final List<Poll> polls = new ArrayList<>();
    private boolean active;
    private int showing;

    private record Poll(Duration interval, Runnable task) {}

    /** The reason of each failed action goes to {@code failures}. */
    public Background(Threads threads, Consumer<String> failures) {
        this.threads = threads;
        this.failures = failures;
    }

    /** A place for the result of one kind of query. */
    public <T> Read<T> read() {
        return new Read<>(threads);
    }

    /** A read that runs whenever the screen is shown and then at the interval, never overlapping itself. */
    public <T> Read<T> poll(Duration interval, Supplier<T> query) {
        Read<T> read = read();
        every(interval, () -> read.refresh(query));
        return read;
    }

    /** Runs the task on the UI thread whenever the screen is shown, and at the interval until it is hidden. */
    public void every(Duration interval, Runnable task) {
        Poll poll = new Poll(interval, task);
        polls.add(poll);
        if (active) {
            repeat(poll, showing);
        }
    }

    /** Does something that must not be superseded, such as a write or an export. A failure becomes a notification. */
    public void run(Runnable work, Runnable done) {
        call(
                () -> {
                    work.run();
                    return true;
                },
                ignored -> done.run());
    }

    /** As {@link #run}, with a result. */
    public <T> void call(Supplier<T> work, Consumer<T> done) {
        call(work, done, failures);
    }

    /** As {@link #run}, for a caller that shows the failure's reason itself. */
    public <T> void call(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        threads.work(() -> {
            try {
                T result = work.get();
                threads.ui(() -> done.accept(result));
            } catch (RuntimeException failure) {
                LOG.info("An action failed", failure);
                threads.ui(() -> failed.accept(SqlFailure.describe(failure)));
            }
        });
    }

    /** As {@link #call(Supplier, Consumer)}, with a flag that is set while the work is under way. */
    public <T> void callWhile(BooleanProperty busy, Supplier<T> work, Consumer<T> done) {
        callWhile(busy, work, done, failures);
    }

    /** As the other {@code callWhile}, for a caller that shows the failure's reason itself. */
    public <T> void callWhile(BooleanProperty busy, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        busy.set(true);
        call(
                work,
                result -> {
                    busy.set(false);
                    done.accept(result);
                },
                reason -> {
                    busy.set(false);
                    failed.accept(reason);
                });
    }

    /** Starts or stops all polling. The shell calls this. */
    public void setActive(boolean active) {
        if (this.active == active) {
            return;
        }
        this.active = active;
        showing++;
        if (active) {
            List.copyOf(polls).forEach(poll -> repeat(poll, showing));
        }
    }

    private void repeat(Poll poll, int since) {
        if (since == showing) {
            threads.later(poll.interval(), () -> repeat(poll, since));
            poll.task().run();
        }
    }
}
