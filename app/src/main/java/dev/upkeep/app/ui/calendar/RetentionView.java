package dev.upkeep.app.ui.calendar;

import static dev.upkeep.app.ui.calendar.Words.TEXT;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Spinners;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.app.ui.pruning.DryRunPane;
import dev.upkeep.app.ui.pruning.PruneRunsView;
import dev.upkeep.contributions.EventPruning;
import dev.upkeep.contributions.EventRetention;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Sets for how long events are kept, and shows their prunes. */
final class RetentionView {
    private static final int SUGGESTED_DAYS = 365;

    private final Console console;
    private final RetentionViewModel model;
    private final Parent root;

    @FXML
    private VBox content;

    @FXML
    private Label stored;

    @FXML
    private HBox form;

    @FXML
    private Spinner<Integer> days;

    @FXML
    private CheckBox allKinds;

    @FXML
    private Hyperlink keepAll;

    @FXML
    private Button save;

    @FXML
    private Button prune;

    @FXML
    private Callout failure;

    RetentionView(Console console, Runnable afterPrune) {
        this.console = console;
        root = Layouts.load(this, "calendar", "retention");
        model = new RetentionViewModel(
                console.background(),
                console.upkeep().eventPruning(),
                console.upkeep().jobs());
        model.prune.onRest(ended -> afterPrune.run());
        Node runs = new PruneRunsView(console, model.prune, EventPruning.PHASES).root();
        VBox.setVgrow(runs, Priority.ALWAYS);
        content.getChildren().add(runs);
        Spinners.whole(days, 1, EventRetention.MOST_DAYS, SUGGESTED_DAYS);
        Nodes.show(form, console.isAdmin());
        form.disableProperty()
                .bind(model.prune
                        .live()
                        .or(model.preview.loading())
                        .or(model.stored.value().isNull()));
        keepAll.disableProperty().bind(form.disableProperty());
        keepAll.setOnAction(event -> model.save(new EventRetention(0, false)));
        save.setOnAction(event -> model.save(edited()));
        prune.setOnAction(event -> model.preview(edited(), this::confirm));
        prune.textProperty()
                .bind(model.preview
                        .loading()
                        .map(counting -> counting ? TEXT.get("prune.counting") : TEXT.get("prune")));
        model.preview.error().subscribe(reason -> failure.show(Tone.DANGER, reason));
        model.stored.onValue(this::show);
    }

    Parent root() {
        return root;
    }

    private void show(EventRetention retention) {
        stored.setText(
                retention.keepsAll()
                        ? TEXT.get("retention.none")
                        : TEXT.get("retention.set", Words.days(retention.days())));
        Nodes.show(keepAll, console.isAdmin() && !retention.keepsAll());
        days.getValueFactory().setValue(retention.keepsAll() ? SUGGESTED_DAYS : retention.days());
        allKinds.setSelected(retention.allKinds());
    }

    private EventRetention edited() {
        days.commitValue();
        return new EventRetention(days.getValue(), allKinds.isSelected());
    }

    private void confirm(EventPruning.Preview preview) {
        long rows = preview.dryRun().rows();
        String age = Words.days(preview.prune().retention().days());
        if (rows == 0) {
            console.notifier().show(Tone.SUCCESS, TEXT.get("prune.nothing", age));
            return;
        }
        console.dialogs()
                .confirmDanger(
                        TEXT.get("prune.question", rows),
                        new DryRunPane(TEXT.get("prune.detail", age), preview.dryRun()),
                        TEXT.get("prune.action"),
                        () -> model.start(preview));
    }
}
