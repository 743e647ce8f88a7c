package dev.upkeep.app.ui.kit;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;

/** One figure with its caption and an optional note. Cards in an {@link HBox} share its width equally. */
public final class FigureCard extends VBox {
    private final Label caption = Nodes.label("", "caption");
    private final Label value = Nodes.label(Formats.NONE, "figure");
    private final Label note = Nodes.hideWhenEmpty(Nodes.label("", "caption"));

    private final Scale fit = new Scale();

    public FigureCard() {
        getStyleClass().addAll("panel", "figure-card");
        getChildren().addAll(caption, value, note);
        caption.setLabelFor(value);
        value.setMinWidth(USE_PREF_SIZE);
        value.getTransforms().add(fit);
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

    /** A figure that is too long shrinks, since one that is cut short misleads. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double room = getWidth() - snappedLeftInset() - snappedRightInset();
        double factor = Math.min(1, room / Math.max(1, value.getWidth()));
        fit.setX(factor);
        fit.setY(factor);
        fit.setPivotY(value.getBaselineOffset());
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
