package dev.upkeep.app.ui.shell;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Notifier;
import dev.upkeep.app.ui.kit.Threads;
import dev.upkeep.app.ui.kit.Tone;
import java.time.Duration;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Notifications in the window's corner. They leave by themselves, failures more slowly. */
final class Toasts implements Notifier {
    private static final int MOST = 3;

    private final VBox stack = Nodes.styled(new VBox(), "toasts");
    private final Threads threads;

    Toasts(Threads threads) {
        this.threads = threads;
        stack.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        stack.setPickOnBounds(false);
        StackPane.setAlignment(stack, Pos.BOTTOM_RIGHT);
    }

    Node root() {
        return stack;
    }

    @Override
    public void show(Tone tone, String sentence) {
        if (stack.getChildren().stream().anyMatch(shown -> sentence.equals(shown.getAccessibleText()))) {
            return;
        }
        Callout toast = Nodes.styled(new Callout(tone, sentence), "toast");
        toast.setAccessibleText(sentence);
        Runnable dismiss = () -> stack.getChildren().remove(toast);
        Button close = Nodes.button("", Feather.X, dismiss, Styles.FLAT, Styles.BUTTON_ICON, "copy-button");
        close.setAccessibleText(Shell.TEXT.get("toast.dismiss"));
        toast.getChildren().add(close);
        stack.getChildren().add(toast);
        if (stack.getChildren().size() > MOST) {
            stack.getChildren().remove(0);
        }
        threads.later(Duration.ofSeconds(tone == Tone.DANGER ? 20 : 6), dismiss);
    }
}
