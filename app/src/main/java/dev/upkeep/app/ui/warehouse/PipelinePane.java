package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.warehouse.WarehouseStatus;
import dev.upkeep.warehouse.WarehouseStatus.SyncRun;
import dev.upkeep.warehouse.pipeline.Stage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The lag, the stages of the chosen run, and the history of runs by day. */
final class PipelinePane {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT);

    private final Parent root;
    private final PipelineViewModel model;
    private final List<StageCard> stages =
            Stream.of(Stage.values()).map(StageCard::new).toList();

    @FXML
    private TimeLabel asOf;

    @FXML
    private FigureCard waiting;

    @FXML
    private FigureCard today;

    @FXML
    private Callout busy;

    @FXML
    private Callout misfits;

    @FXML
    private RunPanel current;

    @FXML
    private Label heading;

    @FXML
    private HBox diagram;

    @FXML
    private Callout error;

    @FXML
    private TableView<SyncRun> history;

    PipelinePane(PipelineViewModel model, boolean isAdmin) {
        this.model = model;
        root = Layouts.load(this, "warehouse", "pipeline");
        for (StageCard stage : stages) {
            if (!diagram.getChildren().isEmpty()) {
                diagram.getChildren().add(new FontIcon(Feather.CHEVRON_RIGHT));
            }
            diagram.getChildren().add(stage);
        }
        current.bind(model.sync, isAdmin);
        Nodes.showWhile(
                current, model.sync.run().map(run -> !run.state().isFinished()).orElse(false));
        model.verifying.subscribe(now -> busy.show(Tone.INFO, now ? Words.TEXT.get("verify.busy") : ""));
        model.status.onValue(status -> status.ifPresent(this::show));
        fillHistory();
        history.getSelectionModel().selectedItemProperty().subscribe(this::showRuns);
        model.runs.subscribe(this::showRuns);
        model.sync
                .run()
                .map(Run::id)
                .subscribe(id -> history.getSelectionModel().clearSelection());
        showRuns();
    }

    Node root() {
        return root;
    }

    private void fillHistory() {
        history.setItems(model.runs);
        history.setPlaceholder(Nodes.label(Words.TEXT.get("history.empty"), "muted"));
        history.getColumns()
                .setAll(List.of(
                        Columns.text(Words.TEXT.get("history.day"), 120, run -> Formats.day(day(run))),
                        Columns.text(Words.TEXT.get("history.started"), 90, PipelinePane::time),
                        Columns.runState(Words.TEXT.get("history.state"), 120, SyncRun::run),
                        Columns.text(
                                Words.TEXT.get("history.stage"),
                                140,
                                run -> run.at().stage().title()),
                        Columns.number(
                                Words.TEXT.get("history.left"),
                                90,
                                run -> run.at().tasks().size()),
                        Columns.number(
                                Words.TEXT.get("history.sent"),
                                100,
                                run -> run.at().rows(Stage.FEED_MODELS)),
                        Columns.number(
                                Words.TEXT.get("history.deleted"),
                                80,
                                run -> run.at().rows(Stage.REMOVE_DELETED)),
                        Columns.figure(Words.TEXT.get("history.took"), 80, run -> RunWords.took(run.run()))));
        Columns.fit(history);
    }

    private void show(WarehouseStatus status) {
        asOf.setTime(status.asOf());
        waiting.setValue(
                Formats.number(status.waiting()) + (status.waiting() == WarehouseStatus.MOST_WAITING ? "+" : ""));
        misfits.show(Tone.WARNING, String.join("\n", status.misfits()));
    }

    private void showRuns() {
        SyncRun selected = history.getSelectionModel().getSelectedItem();
        SyncRun run = selected != null || model.runs.isEmpty() ? selected : model.runs.get(0);
        stages.forEach(stage -> stage.show(run));
        heading.setText(
                run == null
                        ? Words.TEXT.get("diagram.never")
                        : Words.TEXT.get(
                                "diagram.run", Long.toString(run.run().id()), Formats.day(day(run)), time(run)));
        boolean failed = run != null && run.run().state() == RunState.FAILED;
        error.show(Tone.DANGER, run != null && failed ? run.run().progress().message() : "");
        showToday();
    }

    private void showToday() {
        LocalDate now = LocalDate.now(ZoneId.systemDefault());
        List<SyncRun> runs =
                model.runs.stream().filter(run -> day(run).equals(now)).toList();
        today.setValue(Formats.number(
                runs.stream().mapToLong(run -> run.at().rows(Stage.FEED_MODELS)).sum()));
        today.setNote(Words.TEXT.get(
                "today.note",
                runs.size(),
                runs.stream()
                        .filter(run -> run.run().state() == RunState.FAILED)
                        .count()));
    }

    private static LocalDate day(SyncRun run) {
        return LocalDate.ofInstant(run.run().createdAt(), ZoneId.systemDefault());
    }

    private static String time(SyncRun run) {
        return TIME.format(run.run().createdAt().atZone(ZoneId.systemDefault()));
    }
}
