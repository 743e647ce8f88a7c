package dev.upkeep.app.ui.kit;

import dev.upkeep.schema.UserId;
import javafx.scene.Node;

/** One page of the window. It is built ahead of its first opening, and kept until the window leaves the database. */
public interface Screen {
    Node root();

    /** Called once, perhaps before the screen was ever shown: the time to start what is cheap to read. */
    default void prepare() {}

    /** Called each time the screen comes into view, after its polling has started. */
    default void shown() {}

    /** Called before {@link #shown} when the screen is opened on a user. */
    default void showUser(UserId user) {}

    /** Shows one run. Links to a run call this on the Jobs screen. */
    default void showRun(long id) {}

    /** Puts the keyboard in the screen's search field. Ctrl+K calls this on the Users screen. */
    default void focusSearch() {}
}
