package dev.upkeep.app.ui.kit;

import java.time.Instant;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** A time as "3 min ago" that keeps itself current, with the exact time on hover. */
public final class TimeLabel extends Label {
    private static final LongProperty TICKS = ticks();

    private final ObjectProperty<Instant> time = new SimpleObjectProperty<>();
    private final StringProperty absent = new SimpleStringProperty(Formats.NONE);

    public TimeLabel() {
        textProperty().bind(Bindings.createStringBinding(this::words, time, absent, TICKS));
        Nodes.explain(this, () -> time.get() == null ? "" : Formats.exact(time.get()));
    }

    public void setTime(@Nullable Instant value) {
        time.set(value);
    }

    public String getAbsent() {
        return absent.get();
    }

    /** Sets what is shown when there is no time, such as "Never". */
    public void setAbsent(String text) {
        absent.set(text);
    }

    private String words() {
        // Reading the ticks makes them valid again, without which the next tick would go unnoticed.
        TICKS.get();
        return time.get() == null ? absent.get() : Formats.relative(time.get(), Instant.now());
    }

    private static LongProperty ticks() {
        LongProperty ticks = new SimpleLongProperty();
        Timeline clock =
                new Timeline(new KeyFrame(javafx.util.Duration.seconds(10), event -> ticks.set(ticks.get() + 1)));
        clock.setCycleCount(Animation.INDEFINITE);
        clock.play();
        return ticks;
    }
}
