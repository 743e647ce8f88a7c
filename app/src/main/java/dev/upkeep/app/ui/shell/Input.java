package dev.upkeep.app.ui.shell;

import java.time.Duration;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Knows when the user last did something, and shows where the focus is while they work by keyboard. */
final class Input {
    private static final PseudoClass RING = PseudoClass.getPseudoClass("focus-visible");
    private static final Duration QUIET = Duration.ofMillis(600);

    private long lastNanos = System.nanoTime();
    private boolean byKeyboard;

    Input(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            touch();
            byKeyboard = true;
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            touch();
            byKeyboard = false;
            ring(scene.getFocusOwner(), false);
        });
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, move -> touch());
        scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag -> touch());
        scene.addEventFilter(ScrollEvent.SCROLL, scroll -> touch());
        // JavaFX draws the ring after Tab only, and not when a shortcut or an arrow key has moved the focus.
        scene.focusOwnerProperty().subscribe((before, now) -> {
            ring(before, false);
            ring(now, byKeyboard);
        });
    }

    /** Counts as input, for what the user is about to look at. */
    void touch() {
        lastNanos = System.nanoTime();
    }

    boolean isQuiet() {
        return System.nanoTime() - lastNanos >= QUIET.toNanos();
    }

    private static void ring(@Nullable Node node, boolean shown) {
        if (node != null) {
            node.pseudoClassStateChanged(RING, shown);
        }
    }
}
