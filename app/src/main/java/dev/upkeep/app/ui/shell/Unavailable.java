package dev.upkeep.app.ui.shell;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Placeholder;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.mapping.Section;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for a screen whose table is not mapped. */
final class Unavailable implements Screen {
    private final VBox root;

    /** With no missing section, the database is not attached at all. */
    Unavailable(Destination destination, @Nullable Section missing, Navigation navigation) {
        Messages text = Shell.TEXT;
        PageHeader header = new PageHeader();
        header.setTitle(destination.title());
        Button action = Nodes.button(
                text.get("unavailable.action"),
                Feather.DATABASE,
                () -> navigation.open(Destination.DATABASE),
                Styles.ACCENT);
        Placeholder explanation = missing == null
                ? new Placeholder(
                        destination.icon(),
                        text.get("unavailable.unattached"),
                        text.get("unavailable.unattached.detail"),
                        action)
                : new Placeholder(
                        destination.icon(),
                        text.get("unavailable.unmapped", missing.label()),
                        text.get("unavailable.unmapped.detail", missing.label()),
                        action);
        VBox.setVgrow(explanation, Priority.ALWAYS);
        root = Nodes.styled(new VBox(header, explanation), "page");
    }

    @Override
    public Node root() {
        return root;
    }
}
