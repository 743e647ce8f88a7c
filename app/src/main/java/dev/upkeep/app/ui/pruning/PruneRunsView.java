package dev.upkeep.app.ui.pruning;

import static dev.upkeep.app.ui.pruning.BatchWords.TEXT;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Placeholder;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Run;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A prune job's progress and history: controls, phases, live charts and every batch. It needs about 480 pixels. */
public final class PruneRunsView {
    private final Parent root;
    private final PruneRunsViewModel model;
    private final Phases phases;
    private final BatchChart sizes = new BatchChart(TEXT.get("chart.size"), Batch::size, batch -> true);
    private final BatchChart durations = new BatchChart(
            TEXT.get("chart.duration"),
            batch -> batch.took().toMillis(),
            batch -> batch.outcome() == Outcome.COMMITTED);

    @FXML
    private StackPane never;

    @FXML
    private VBox content;

    @FXML
    private RunPanel run;

    @FXML
    private Callout past;

    @FXML
    private Callout failure;

    @FXML
    private HBox steps;

    @FXML
    private ComboBox<Run> runs;

    @FXML
    private HBox charts;

    @FXML
    private HBox legend;

    @FXML
    private TableView<Batch.Logged> table;

    /** The phases are the names that the job's progress uses, in order. */
    public PruneRunsView(Console console, RunModel latest, List<String> phaseNames) {
        root = Layouts.load(this, "pruning", "runs");
        model = new PruneRunsViewModel(
                console.background(), console.upkeep().jobs(), console.upkeep().batches(), latest);
        phases = new Phases(steps, phaseNames);
        run.bind(latest, console.isAdmin());
        never.getChildren().add(new Placeholder(Feather.ACTIVITY, TEXT.get("never"), TEXT.get("never.detail")));
        Nodes.showWhile(never, model.shown.isNull());
        Nodes.showWhile(content, model.shown.isNotNull());
        charts.getChildren().addAll(sizes, durations);
        Arrays.stream(Mark.values()).map(PruneRunsView::key).forEach(legend.getChildren()::add);
        BatchTable.fill(table, console.dialogs());
        table.setItems(model.batches);
        table.setPlaceholder(Nodes.label(TEXT.get("batch.none"), "muted"));
        bindRuns();
        model.news.error().subscribe(reason -> failure.show(Tone.DANGER, reason));
        model.batches.addListener((InvalidationListener) changed -> showBatches());
        model.shown.subscribe(shown -> {
            if (shown != null) {
                show(shown, latest.run().get());
            }
        });
    }

    public Node root() {
        return root;
    }

    private void bindRuns() {
        runs.setConverter(Nodes.names(choice -> TEXT.get(
                "run.choice",
                Long.toString(choice.id()),
                BatchWords.day(choice.createdAt()),
                RunWords.state(choice.state()))));
        model.runs.onValue(found -> {
            long shown = model.shown.get().id();
            runs.setOnAction(null);
            runs.getItems().setAll(found);
            found.stream().filter(choice -> choice.id() == shown).forEach(runs::setValue);
            runs.setOnAction(event -> Optional.ofNullable(runs.getValue()).ifPresent(model::choose));
        });
    }

    private void show(Run shown, Run newest) {
        boolean isPast = shown.id() != newest.id();
        Nodes.show(run, !isPast);
        past.show(
                RunWords.tone(shown.state()),
                isPast
                        ? TEXT.get(
                                "run.past",
                                shown.startedBy(),
                                Formats.duration(shown.elapsed()),
                                shown.progress().message())
                        : "");
        phases.show(shown, model.batches);
    }

    private void showBatches() {
        List<Batch.Logged> trace = Trace.of(model.batches);
        sizes.show(trace);
        durations.show(trace);
        if (model.shown.get() != null) {
            phases.show(model.shown.get(), model.batches);
        }
    }

    private static Label key(Mark mark) {
        Region shape = new Region();
        shape.setId(mark.style());
        Label key = Nodes.label(TEXT.name("mark.", mark), "caption");
        key.setGraphic(shape);
        return key;
    }
}
