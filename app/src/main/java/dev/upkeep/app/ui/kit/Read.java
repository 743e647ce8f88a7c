package dev.upkeep.app.ui.kit;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Cancellation;
import dev.upkeep.database.SqlFailure;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The latest result of a query that runs in the background. A new query cancels the one before on the server, and
 * the old one's answer is dropped however late it comes. Use it on the UI thread only.
 */
public final class Read<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Read.class);

    private final Threads threads;
    private final ReadOnlyObjectWrapper<T> value = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper loading = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper error = new ReadOnlyStringWrapper("");
    private @Nullable Cancellation running;
    private @Nullable Query<T> last;

    private record Query<R>(Supplier<R> work, Consumer<R> then) {}

    Read(Threads threads) {
        this.threads = threads;
    }

    /** Runs the query in place of any that is under way. Read properties before, not inside, the query. */
    public void load(Supplier<T> query) {
        load(query, result -> {});
    }

    /** As {@link #load(Supplier)}, and hands over this query's result unless it is superseded. */
    public void load(Supplier<T> query, Consumer<T> then) {
        start(query, then);
        loading.set(true);
        error.set("");
    }

    /** Runs the query without showing as loading, unless one is under way. This is for polling. */
    public void refresh(Supplier<T> query) {
        refresh(query, result -> {});
    }

    void refresh(Supplier<T> query, Consumer<T> then) {
        if (running == null) {
            loading.set(value.get() == null && error.get().isEmpty());
            start(query, then);
        }
    }

    /** Runs the last query again, as after a failure or a write. */
    public void reload() {
        if (last != null) {
            load(last.work(), last.then());
        }
    }

    void refreshAgain() {
        if (last != null) {
            refresh(last.work(), last.then());
        }
    }

    /** Cancels what is under way and forgets the value. */
    public void clear() {
        cancel();
        last = null;
        value.set(null);
        error.set("");
        loading.set(false);
    }

    /** Holds null until the first result, and keeps the last one while another loads. */
    public ReadOnlyObjectProperty<T> value() {
        return value.getReadOnlyProperty();
    }

    public Optional<T> current() {
        return Optional.ofNullable(value.get());
    }

    public ReadOnlyBooleanProperty loading() {
        return loading.getReadOnlyProperty();
    }

    /** A sentence for the user, empty unless the last query failed. */
    public ReadOnlyStringProperty error() {
        return error.getReadOnlyProperty();
    }

    /** Calls back with the present value, if any, and with each later one that differs from the one before. */
    public void onValue(Consumer<T> listener) {
        value.subscribe(result -> {
            if (result != null) {
                listener.accept(result);
            }
        });
    }

    private void start(Supplier<T> query, Consumer<T> then) {
        cancel();
        Cancellation mine = new Cancellation();
        running = mine;
        last = new Query<>(query, then);
        threads.work(() -> {
            try {
                T result = mine.call(query);
                deliver(mine, () -> succeed(result, then));
            } catch (RuntimeException failure) {
                deliver(mine, () -> fail(failure));
            }
        });
    }

    private void deliver(Cancellation from, Runnable outcome) {
        threads.ui(() -> {
            if (from.equals(running)) {
                running = null;
                outcome.run();
            }
        });
    }

    private void succeed(T result, Consumer<T> then) {
        error.set("");
        loading.set(false);
        value.set(result);
        then.accept(result);
    }

    private void fail(RuntimeException failure) {
        String reason = SqlFailure.describe(failure);
        if (!(failure instanceof BadInputException) && !reason.equals(error.get())) {
            LOG.info("A read failed", failure);
        }
        error.set(reason);
        loading.set(false);
    }

    private void cancel() {
        Cancellation superseded = running;
        running = null;
        if (superseded != null) {
            threads.work(superseded::cancel);
        }
    }
}
