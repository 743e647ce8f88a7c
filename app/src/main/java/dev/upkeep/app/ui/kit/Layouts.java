package dev.upkeep.app.ui.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Objects;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads a feature's FXML with its messages and stylesheet. */
public final class Layouts {
    private Layouts() {}

    /** Loads {@code FEATURE/NAME.fxml} into the view's {@code @FXML} fields, styled by {@code FEATURE/FEATURE.css}. */
    public static Parent load(Object view, String feature, String name) {
        FXMLLoader loader = new FXMLLoader(
                resource(feature, name + ".fxml"), Messages.of(feature).bundle());
        loader.setController(view);
        try {
            Parent root = loader.load();
            root.getStylesheets().add(stylesheet(feature));
            return root;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String stylesheet(String feature) {
        return resource(feature, feature + ".css").toExternalForm();
    }

    public static URL resource(String feature, String file) {
        String path = "/dev/upkeep/ui/" + feature + "/" + file;
        return Objects.requireNonNull(Layouts.class.getResource(path), path);
    }
}
