package dev.upkeep.app.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What stands in for content that is empty, missing or failed: an icon, a title, a sentence and any actions. */
public final class Placeholder extends VBox {
    public Placeholder(Ikon icon, String title, String detail, Node... actions) {
        getStyleClass().add("stand-in");
        getChildren()
                .addAll(
                        Nodes.styled(new StackPane(new FontIcon(icon)), "stand-in-icon"),
                        Nodes.paragraph(title, "section-title"),
                        Nodes.hideWhenEmpty(Nodes.paragraph(Formats.sentence(detail), "muted")));
        if (actions.length > 0) {
            getChildren().add(Nodes.styled(new HBox(actions), "stand-in-actions"));
        }
    }

    /** Says why something failed, and offers to try again. */
    public static Placeholder failure(String reason, Runnable retry) {
        Button again = Nodes.button(Messages.KIT.get("state.retry"), Feather.REFRESH_CW, retry);
        return Nodes.styled(
                new Placeholder(Feather.ALERT_TRIANGLE, Messages.KIT.get("state.failed"), reason, again), "failed");
    }
}
