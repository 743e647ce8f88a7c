package dev.upkeep.app.ui.kit;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file. Tests put their own in the place of the platform's chooser. */
public interface FileChoice {
    /** Where to save, given a name with its extension, such as {@code customers.csv}. Empty when the user declines. */
    Optional<Path> toSave(String suggestedName);

    /** Which file to read, given an extension such as {@code toml}. */
    Optional<Path> toOpen(String extension);
}
