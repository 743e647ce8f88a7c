package dev.upkeep.app.ui.kit;

import dev.upkeep.Upkeep;
import dev.upkeep.home.Home;

/**
 * All that a screen gets from the window.
 *
 * @param isAdmin whether to offer actions; PostgreSQL's grants are what enforces them
 * @param background this screen's own, whose polling stops while the screen is hidden
 */
public record Console(
        Upkeep upkeep,
        Home home,
        boolean isAdmin,
        Background background,
        Navigation navigation,
        Notifier notifier,
        Dialogs dialogs,
        FileChoice files,
        Connections connections) {}
