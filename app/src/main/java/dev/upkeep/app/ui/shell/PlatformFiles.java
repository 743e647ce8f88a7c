package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.FileChoice;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The platform's file chooser, which opens where it was last used. */
final class PlatformFiles implements FileChoice {
    private final Stage owner;
    private @Nullable File folder;

    PlatformFiles(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toSave(String suggestedName) {
        FileChooser chooser = chooser(suggestedName.substring(suggestedName.lastIndexOf('.') + 1));
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<Path> toOpen(String extension) {
        return remember(chooser(extension).showOpenDialog(owner));
    }

    private FileChooser chooser(String extension) {
        FileChooser chooser = new FileChooser();
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(extension.toUpperCase(Locale.ROOT), "*." + extension));
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        if (chosen != null) {
            folder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
