package dev.upkeep.app.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A sentence that needs attention, on a coloured strip. It takes no room while it has no text. */
public final class Callout extends HBox {
    private final FontIcon icon = new FontIcon(Tone.INFO.icon());
    private final Label text = Nodes.paragraph("");

    public Callout() {
        getStyleClass().addAll("toned", "callout");
        getChildren().addAll(icon, text, Nodes.spacer());
        Nodes.showWhile(this, text.textProperty().isNotEmpty());
    }

    public Callout(Tone tone, String sentence, Node... actions) {
        this();
        show(tone, sentence);
        getChildren().addAll(actions);
    }

    public void show(Tone tone, String sentence) {
        tone.applyTo(this);
        icon.setIconCode(tone.icon());
        text.setText(Formats.sentence(sentence));
    }
}
