package dev.upkeep.app.ui.kit;

import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short forms for what every view does with nodes. */
public final class Nodes {
    private Nodes() {}

    /** Shows the node while the condition holds; otherwise it takes no room. */
    public static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }

    /** Shows the node, or hides it so that it takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Hides a label while it has no text. */
    public static <L extends Labeled> L hideWhenEmpty(L label) {
        showWhile(label, label.textProperty().isNotEmpty());
        return label;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    /** A label that wraps and is never cut short. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A button whose text is shown as it is, underscores included, and never cut short. */
    public static Button button(String text, Ikon icon, Runnable action, String... styles) {
        Button button = new Button(text, new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return styled(button, styles);
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> action.run());
        return link;
    }

    /** Takes up the spare room of an {@link HBox} or {@link VBox}. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        VBox.setVgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Explains a node on hover. All share one tooltip, since each is a window of its own and slow to make. */
    public static void explain(Node node, Supplier<String> words) {
        node.setOnMouseEntered(event -> Hover.show(node, words.get()));
    }

    /** Names the choices of a combo box that is not editable. */
    public static <T> StringConverter<T> names(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : name.apply(choice);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    private static final class Hover {
        private static final Tooltip TOOLTIP = new Tooltip();

        static {
            TOOLTIP.setShowDelay(javafx.util.Duration.millis(150));
            TOOLTIP.setShowDuration(javafx.util.Duration.INDEFINITE);
        }

        static void show(Node node, String words) {
            TOOLTIP.setText(words);
            Tooltip.uninstall(node, TOOLTIP);
            if (!words.isEmpty()) {
                Tooltip.install(node, TOOLTIP);
            }
        }
    }
}
