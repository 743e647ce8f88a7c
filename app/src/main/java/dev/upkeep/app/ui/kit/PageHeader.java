package dev.upkeep.app.ui.kit;

import javafx.beans.DefaultProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A screen's title and subtitle. Its FXML children are the actions; give the last one the style {@code accent}. */
@DefaultProperty("actions")
public final class PageHeader extends HBox {
    private final Label title = Nodes.label("", "page-title");
    private final Label subtitle = Nodes.hideWhenEmpty(Nodes.label("", "muted"));
    private final HBox actions = Nodes.styled(new HBox(), "row");

    public PageHeader() {
        getStyleClass().add("page-header");
        actions.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(new VBox(2, title, subtitle), Nodes.spacer(), actions);
    }

    public ObservableList<Node> getActions() {
        return actions.getChildren();
    }

    public String getTitle() {
        return title.getText();
    }

    public void setTitle(String text) {
        title.setText(text);
    }

    public StringProperty subtitleProperty() {
        return subtitle.textProperty();
    }

    public String getSubtitle() {
        return subtitle.getText();
    }

    public void setSubtitle(String text) {
        subtitle.setText(text);
    }
}
