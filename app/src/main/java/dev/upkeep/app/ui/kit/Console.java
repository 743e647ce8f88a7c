package dev.upkeep.app.ui.kit;

import dev.upkeep.Upkeep;
import dev.upkeep.home.Home;
import java.nio.file.Path;
import java.util.function.BiConsumer;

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
        Connections connections) {

    /** Asks where to save, hands the file to {@code write}, and says so when that calls back. */
    public void export(String suggestedName, BiConsumer<Path, Runnable> write) {
        files.toSave(suggestedName)
                .ifPresent(file -> write.accept(
                        file, () -> notifier.show(Tone.SUCCESS, Messages.KIT.get("saved", file.getFileName()))));
    }
}
