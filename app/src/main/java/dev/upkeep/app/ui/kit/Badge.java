package dev.upkeep.app.ui.kit;

import dev.upkeep.jobs.RunState;
import javafx.scene.control.Label;
import org.kordamp.ikonli.javafx.FontIcon;

/** A state in a word or two, on a coloured pill with an icon. */
public final class Badge extends Label {
    private final FontIcon icon = new FontIcon(Tone.NEUTRAL.icon());

    public Badge() {
        getStyleClass().addAll("toned", "badge");
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
    }

    public Badge(Tone tone, String text) {
        this();
        show(tone, text);
    }

    public void show(RunState state) {
        show(RunWords.tone(state), RunWords.state(state));
    }

    public void show(Tone tone, String text) {
        tone.applyTo(this);
        icon.setIconCode(tone.icon());
        setText(text);
    }
}
