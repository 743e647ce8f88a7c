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
        notice.set(Notice.NONE);
        background.callWhile(busy, work, done, reason -> notice.set(Notice.failure(reason)));
    }
}
