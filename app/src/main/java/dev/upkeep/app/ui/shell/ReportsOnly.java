package dev.upkeep.app.ui.shell;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Placeholder;
import dev.upkeep.app.ui.kit.Screen;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for a screen that a reporter may not read. */
final class ReportsOnly implements Screen {
    private final VBox root;

    ReportsOnly(Destination destination, Navigation navigation) {
        PageHeader header = new PageHeader();
        header.setTitle(destination.title());
        Placeholder explanation = new Placeholder(
                Feather.LOCK,
                Shell.TEXT.get("reporter.title"),
                Shell.TEXT.get("reporter.detail"),
                Nodes.button(
                        Shell.TEXT.get("reporter.action"),
                        Destination.WAREHOUSE.icon(),
                        () -> navigation.open(Destination.WAREHOUSE),
                        Styles.ACCENT));
        VBox.setVgrow(explanation, Priority.ALWAYS);
        root = Nodes.styled(new VBox(header, explanation), "page");
    }

    @Override
    public Node root() {
        return root;
    }
}
