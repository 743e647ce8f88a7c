package dev.upkeep.app.ui.kit;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What a state means to the user. Each tone has a colour and an icon, so that colour never speaks alone. */
public enum Tone {
    NEUTRAL,
    INFO,
    SUCCESS,
    WARNING,
    DANGER;

    public Ikon icon() {
        return switch (this) {
            case NEUTRAL -> Feather.MINUS_CIRCLE;
            case INFO -> Feather.INFO;
            case SUCCESS -> Feather.CHECK_CIRCLE;
            case WARNING -> Feather.ALERT_TRIANGLE;
            case DANGER -> Feather.X_CIRCLE;
        };
    }

    /** Gives the node this tone's colours, {@code -tone-fg}, {@code -tone-bg} and {@code -tone-border}. */
    public void applyTo(Node node) {
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("tone-" + tone.name().toLowerCase(Locale.ROOT)), tone == this);
        }
    }
}
