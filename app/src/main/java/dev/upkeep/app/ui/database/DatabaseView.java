package dev.upkeep.app.ui.database;

import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.CopyButton;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Parts;
import dev.upkeep.app.ui.kit.Placeholder;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.detach.Detachment;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The database itself: whether it is attached and healthy, who may use it, and which others there are. */
public final class DatabaseView implements Screen {
    static final Messages TEXT = Messages.of("database");

    private final Console console;
    private final DatabaseViewModel model;
    private final Parent page;
    private final StackPane root;

    @FXML
    private PageHeader header;

    @FXML
    private Button attach;

    @FXML
    private Button detach;

    @FXML
    private StatePane state;

    @FXML
    private TabPane tabs;

    public DatabaseView(Console console) {
        this.console = console;
        page = Layouts.load(this, "database", "database");
        root = new StackPane(page);
        model = new DatabaseViewModel(console.background(), console.upkeep(), console.home());
        header.setSubtitle(console.upkeep().database().address().toString());
        attach.setOnAction(event -> openWizard());
        detach.setOnAction(event -> askToDetach());
        detach.disableProperty().bind(model.detaching);
        state.follow(model.standing);
        model.standing.onValue(this::show);
    }

    @Override
    public Node root() {
        return root;
    }

    private void show(DatabaseViewModel.Standing standing) {
        attach.setText(TEXT.get(standing.attached() ? "attach.again" : "attach"));
        Nodes.show(attach, standing.owner());
        Nodes.show(detach, standing.owner() && standing.attached());
        tabs.getTabs().clear();
        if (standing.attached()) {
            addTab(TEXT.get("tab.health"), () -> new HealthView(console, standing.owner()).root());
            addTab(TEXT.get("tab.roles"), () -> new RolesView(console, standing.owner()).root());
            addTab(TEXT.get("tab.audit"), () -> new AuditView(console).root());
        } else {
            addTab(TEXT.get("tab.start"), DatabaseView::welcome);
        }
        addTab(TEXT.get("tab.connections"), this::connections);
    }

    private void addTab(String title, Supplier<Node> content) {
        tabs.getTabs().add(Parts.tab(title, content));
    }

    private Node connections() {
        return new ConnectionsView(
                        console.background(),
                        console.home(),
                        console.connections(),
                        console.dialogs(),
                        console.notifier())
                .root();
    }

    private static Node welcome() {
        Placeholder invitation = new Placeholder(Feather.LINK, TEXT.get("welcome"), TEXT.get("welcome.detail"));
        return Nodes.styled(new StackPane(Nodes.styled(invitation, "panel")), "tab-page");
    }

    private void openWizard() {
        root.getChildren()
                .setAll(new WizardView(console, () -> root.getChildren().setAll(page)).root());
    }

    private void askToDetach() {
        String name = console.upkeep().database().address().database();
        console.dialogs()
                .confirmDanger(
                        TEXT.get("detach.title", name),
                        TEXT.get("detach.detail"),
                        TEXT.get("detach.action"),
                        () -> model.detach(this::detached));
    }

    /** The file's place is shown in a dialog, since a notification would fade. */
    private void detached(Optional<Detachment.SavedHistory> history) {
        console.connections().reopen(Destination.DATABASE);
        history.ifPresentOrElse(
                saved -> console.dialogs().show(TEXT.get("detach.done"), whereSaved(saved)),
                () -> console.notifier().show(Tone.SUCCESS, TEXT.get("detach.done")));
    }

    private static Node whereSaved(Detachment.SavedHistory saved) {
        String file = saved.file().toString();
        HBox place = Nodes.styled(new HBox(Nodes.paragraph(file, "code"), new CopyButton(file)), "row");
        return new VBox(8, Nodes.paragraph(TEXT.get("detach.saved", saved.rows())), place);
    }
}
