package dev.upkeep.app.ui.alerts;

import atlantafx.base.controls.ToggleSwitch;
import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.PruneAlerts;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.app.ui.pruning.DryRunPane;
import dev.upkeep.app.ui.pruning.PruneRunsView;
import dev.upkeep.demo.BusyApplication;
import dev.upkeep.demo.Demo;
import java.time.Duration;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.StackPane;

/** The Alerts screen. It turns from the retention to the runs when a prune starts. */
public final class AlertsView implements Screen {
    private static final Messages TEXT = Messages.of("alerts");

    private final Parent root;
    private final Console console;
    private final AlertsViewModel model;

    @FXML
    private ToggleGroup parts;

    @FXML
    private ToggleButton showRetention;

    @FXML
    private ToggleButton showRuns;

    @FXML
    private ToggleSwitch busy;

    @FXML
    private Button prune;

    @FXML
    private StackPane body;

    public AlertsView(Console console) {
        this.console = console;
        root = Layouts.load(this, "alerts", "alerts");
        model = new AlertsViewModel(
                console.background(),
                console.upkeep().alerts(),
                console.upkeep().jobs());
        Node retention = new RetentionView(console, model).root();
        Node runs = new PruneRunsView(
                        console, model.prune, List.of(PruneAlerts.VIEWED, PruneAlerts.UNVIEWED, PruneAlerts.RECOUNT))
                .root();
        body.getChildren().addAll(retention, runs);
        Nodes.showWhile(retention, showRetention.selectedProperty());
        Nodes.showWhile(runs, showRuns.selectedProperty());
        parts.selectedToggleProperty().subscribe((before, now) -> parts.selectToggle(now == null ? before : now));
        model.prune.live().subscribe(live -> showRuns.setSelected(live || showRuns.isSelected()));
        bindPrune();
        bindBusySwitch();
    }

    @Override
    public Node root() {
        return root;
    }

    private void bindPrune() {
        Nodes.show(prune, console.isAdmin());
        prune.disableProperty()
                .bind(model.prune
                        .live()
                        .or(model.counting)
                        .or(model.picture.value().isNull()));
        prune.textProperty().bind(model.counting.map(counting -> counting ? TEXT.get("counting") : TEXT.get("prune")));
        prune.setOnAction(event -> {
            if (model.edited.getValue().keepsAll()) {
                showRetention.setSelected(true);
                console.notifier().show(Tone.INFO, TEXT.get("prune.unset"));
            } else {
                model.preview(this::confirm, reason -> console.notifier().show(Tone.DANGER, reason));
            }
        });
    }

    private void confirm(AlertPruning.Preview preview) {
        AlertSettings settings = preview.settings();
        long rows = preview.dryRun().rows();
        if (rows == 0) {
            console.notifier().show(Tone.SUCCESS, TEXT.get("prune.nothing"));
            return;
        }
        String sentence = TEXT.get(
                "confirm.detail",
                settings.retention().describe(),
                settings.archiveFolder().isEmpty()
                        ? TEXT.get("confirm.final")
                        : TEXT.get("confirm.archived", settings.archiveFolder()));
        console.dialogs()
                .confirmDanger(
                        TEXT.get("confirm.title", rows),
                        new DryRunPane(sentence, preview.dryRun()),
                        TEXT.get("confirm.action", rows),
                        () -> {
                            model.start(preview);
                            showRuns.setSelected(true);
                        });
    }

    /** The simulated application works only while this screen is in view and keeps asking for it. */
    private void bindBusySwitch() {
        Nodes.show(busy, false);
        busy.setTooltip(Nodes.tooltip(TEXT.get("busy.hint")));
        console.background()
                .call(
                        () -> Demo.in(console.home())
                                .busyApplication(console.upkeep().database()),
                        found -> found.ifPresent(this::offer));
    }

    private void offer(BusyApplication application) {
        Nodes.show(busy, true);
        Runnable work = () -> {
            if (busy.isSelected()) {
                console.background().run(application::workForAWhile, () -> {});
            }
        };
        console.background().every(Duration.ofMillis(200), work);
        busy.selectedProperty().subscribe((before, on) -> {
            if (on) {
                console.background().run(application::refill, model::reload);
            }
        });
    }
}
