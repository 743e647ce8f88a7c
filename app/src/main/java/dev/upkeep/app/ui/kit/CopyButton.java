package dev.upkeep.app.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Copies a text to the clipboard and shows a tick for a moment. */
public final class CopyButton extends Button {
    private final FontIcon icon = new FontIcon(Feather.COPY);
    private final StringProperty content = new SimpleStringProperty("");

    public CopyButton() {
        setGraphic(icon);
        getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, "copy-button");
        setAccessibleText(Messages.KIT.get("copy"));
        Nodes.explain(this, this::getAccessibleText);
        setOnAction(event -> copy());
    }

    public CopyButton(String text) {
        this();
        content.set(text);
    }

    /** What is copied. */
    public StringProperty contentProperty() {
        return content;
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, content.getValueSafe()));
        icon.setIconCode(Feather.CHECK);
        PauseTransition moment = new PauseTransition(javafx.util.Duration.seconds(1.5));
        moment.setOnFinished(event -> icon.setIconCode(Feather.COPY));
        moment.play();
    }
}
