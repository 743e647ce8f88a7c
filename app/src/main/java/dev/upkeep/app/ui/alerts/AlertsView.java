package dev.upkeep.app.ui.alerts;

import atlantafx.base.controls.ToggleSwitch;
import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.PruneAlerts;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Parts;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.Segments;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.app.ui.pruning.DryRunPane;
import dev.upkeep.app.ui.pruning.PruneRunsView;
import dev.upkeep.demo.BusyApplication;
import dev.upkeep.demo.Demo;
import java.time.Duration;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;

/** The Alerts screen. It turns from the retention to the runs when a prune starts. */
public final class AlertsView implements Screen {
    private static final Messages TEXT = Messages.of("alerts");
    private static final List<String> PHASES = List.of(PruneAlerts.VIEWED, PruneAlerts.UNVIEWED, PruneAlerts.RECOUNT);

    private enum Part {
        RETENTION,
        RUNS
    }

    private final ObjectProperty<Part> part = new SimpleObjectProperty<>(Part.RETENTION);
    private final Parent root;
    private final Console console;
    private final AlertsViewModel model;

    @FXML
    private Segments switcher;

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
        switcher.bind(List.of(Part.values()), choice -> TEXT.name("part.", choice), part);
        Parts.show(body, part, choice -> switch (choice) {
            case RETENTION -> new RetentionView(console, model).root();
            case RUNS -> new PruneRunsView(console, model.prune, PHASES).root();
        });
        model.prune.live().subscribe(live -> part.set(live ? Part.RUNS : part.get()));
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
                part.set(Part.RETENTION);
                console.notifier().show(Tone.INFO, TEXT.get("prune.unset"));
            } else {
                model.preview(this::confirm);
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
                            part.set(Part.RUNS);
                        });
    }

    /** The simulated application works only while this screen is in view and keeps asking for it. */
    private void bindBusySwitch() {
        Nodes.show(busy, false);
        Nodes.explain(busy, () -> TEXT.get("busy.hint"));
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
