package dev.upkeep.app.ui.kit;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One figure with its caption and an optional note. Cards in an {@link HBox} share its width equally. */
public final class FigureCard extends VBox {
    private final Label caption = Nodes.label("", "caption");
    private final Label value = Nodes.label(Formats.NONE, "figure");
    private final Label note = Nodes.hideWhenEmpty(Nodes.label("", "caption"));

    public FigureCard() {
        getStyleClass().addAll("panel", "figure-card");
        getChildren().addAll(caption, value, note);
        caption.setLabelFor(value);
        setPrefWidth(0);
        setMinWidth(0);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    public FigureCard(String captionText, String valueText, String noteText) {
        this();
        setCaption(captionText);
        setValue(valueText);
        setNote(noteText);
    }

    public String getCaption() {
        return caption.getText();
    }

    public void setCaption(String text) {
        caption.setText(text);
    }

    public void setValue(String text) {
        value.setText(text);
    }

    public String getNote() {
        return note.getText();
    }

    public void setNote(String text) {
        note.setText(text);
    }
}
