package dev.upkeep.app.ui.database;

import dev.upkeep.app.ui.kit.Background;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A form's work in the background: whether some is under way, and why the last failed. */
final class Attempts {
    final BooleanProperty busy = new SimpleBooleanProperty();
    final ObjectProperty<Notice> notice = new SimpleObjectProperty<>(Notice.NONE);

    private final Background background;

    Attempts(Background background) {
        this.background = background;
    }

    <T> void run(Supplier<T> work, Consumer<T> done) {
        busy.set(true);
        notice.set(Notice.NONE);
        background.call(
                work,
                result -> {
                    busy.set(false);
                    done.accept(result);
                },
                reason -> {
                    busy.set(false);
                    notice.set(Notice.failure(reason));
                });
    }
}
