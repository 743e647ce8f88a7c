package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Parts;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.Segments;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.warehouse.WarehouseStatus;
import dev.upkeep.warehouse.reports.ReportAccess;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The frame of the screen: it chooses between the connection form, the pipeline and the reports. */
public final class WarehouseView implements Screen {
    private enum Tab {
        CONNECT,
        PIPELINE,
        REPORTS
    }

    private final Parent root;
    private final Console console;
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.PIPELINE);

    @FXML
    private PageHeader header;

    @FXML
    private HBox actions;

    @FXML
    private Segments switcher;

    @FXML
    private MenuButton more;

    @FXML
    private Button sync;

    @FXML
    private StatePane state;

    public WarehouseView(Console console) {
        this.console = console;
        root = Layouts.load(this, "warehouse", "warehouse");
        Nodes.show(actions, false);
        Read<ReportAccess> access = console.background().read();
        state.follow(access);
        access.load(console.upkeep().warehouse().reports()::access, this::build);
    }

    @Override
    public Node root() {
        return root;
    }

    private void build(ReportAccess access) {
        if (!access.readsPipeline()) {
            header.setSubtitle(Words.TEXT.get("subtitle.reporter"));
            state.setContent(new ReportsPane(console, reports()).root());
            return;
        }
        PipelineViewModel pipeline = new PipelineViewModel(
                console.background(),
                console.upkeep().warehouse(),
                console.upkeep().jobs());
        bindActions(pipeline);
        ObservableValue<Boolean> connected =
                pipeline.status.value().map(Optional::isPresent).orElse(false);
        Nodes.showWhile(actions, connected);
        StackPane parts = new StackPane();
        Parts.show(parts, connected.flatMap(is -> tab.map(open -> is ? open : Tab.CONNECT)), open -> switch (open) {
            case CONNECT -> new ConnectPane(pipeline, console.isAdmin()).root();
            case PIPELINE -> new PipelinePane(pipeline, console.isAdmin()).root();
            case REPORTS -> reportsAfter(pipeline);
        });
        StatePane panes = new StatePane();
        panes.setContent(parts);
        panes.follow(pipeline.status);
        state.setContent(panes);
    }

    /** The reports, read again whenever a sync has published new ones. */
    private Node reportsAfter(PipelineViewModel pipeline) {
        ReportsViewModel reports = reports();
        pipeline.status
                .value()
                .map(status -> status.map(WarehouseStatus::asOf))
                .subscribe((before, asOf) -> reports.choices.reload());
        return new ReportsPane(console, reports).root();
    }

    private ReportsViewModel reports() {
        return new ReportsViewModel(
                console.background(), console.upkeep().warehouse().reports());
    }

    private void bindActions(PipelineViewModel pipeline) {
        switcher.bind(List.of(Tab.PIPELINE, Tab.REPORTS), open -> Words.TEXT.name("tab.", open), tab);
        RunPanel.bindStart(sync, pipeline.sync, console.isAdmin());
        Nodes.show(more, console.isAdmin());
        more.getItems().setAll(new AdminMenu(console, pipeline).items());
        pipeline.status.onValue(status ->
                header.setSubtitle(status.map(found -> Words.TEXT.get("subtitle.connected", found.address()))
                        .orElse(Words.TEXT.get("subtitle"))));
    }
}
