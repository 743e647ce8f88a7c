package dev.upkeep.app.ui.kit;

import dev.upkeep.schema.UserId;

/** Moves between screens, and remembers the way back. */
public interface Navigation {
    void open(Destination destination);

    /** Opens a screen on one user, such as their calendar or their place in the ranking. */
    void open(Destination destination, UserId user);

    default void openUser(UserId user) {
        open(Destination.USER, user);
    }

    /** Opens the Jobs screen on one run. */
    void openRun(long id);

    void back();
}
