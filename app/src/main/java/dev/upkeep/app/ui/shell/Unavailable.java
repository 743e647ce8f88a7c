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
import org.kordamp.ikonli.feather.Feather;

/** Stands in for a screen that cannot be shown: it says why, and where to go instead. */
record Unavailable(Node root) implements Screen {
    private static final Messages TEXT = Shell.TEXT;

    static Screen unattached(Destination wanted, Navigation navigation) {
        return page(
                wanted,
                new Placeholder(
                        wanted.icon(),
                        TEXT.get("unavailable.unattached"),
                        TEXT.get("unavailable.unattached.detail"),
                        way(TEXT.get("unavailable.action"), Destination.DATABASE, navigation)));
    }

    static Screen unmapped(Destination wanted, Section missing, Navigation navigation) {
        return page(
                wanted,
                new Placeholder(
                        wanted.icon(),
                        TEXT.get("unavailable.unmapped", missing.label()),
                        TEXT.get("unavailable.unmapped.detail", missing.label()),
                        way(TEXT.get("unavailable.action"), Destination.DATABASE, navigation)));
    }

    static Screen toReporter(Destination wanted, Navigation navigation) {
        return page(
                wanted,
                new Placeholder(
                        Feather.LOCK,
                        TEXT.get("reporter.title"),
                        TEXT.get("reporter.detail"),
                        way(TEXT.get("reporter.action"), Destination.WAREHOUSE, navigation)));
    }

    private static Button way(String text, Destination instead, Navigation navigation) {
        return Nodes.button(text, instead.icon(), () -> navigation.open(instead), Styles.ACCENT);
    }

    private static Screen page(Destination wanted, Placeholder explanation) {
        PageHeader header = new PageHeader();
        header.setTitle(wanted.title());
        VBox.setVgrow(explanation, Priority.ALWAYS);
        return new Unavailable(Nodes.styled(new VBox(header, explanation), "page"));
    }
}
