package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PagedTable;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** The History tab. */
final class HistoryView {
    private static final Messages TEXT = JobsView.TEXT;

    private final Parent root;
    private final HistoryViewModel model;

    @FXML
    private ComboBox<Optional<Job<?>>> job;

    @FXML
    private ComboBox<Optional<RunState>> state;

    @FXML
    private StatePane loading;

    @FXML
    private BorderPane split;

    @FXML
    private VBox chartPanel;

    @FXML
    private BarChart<String, Number> chart;

    @FXML
    private NumberAxis millis;

    @FXML
    private TableView<Run> table;

    HistoryView(HistoryViewModel model, Console console) {
        this.model = model;
        root = Layouts.load(this, "jobs", "history");
        filter(job, model.job, model.jobs(), Job::title, TEXT.get("filter.jobs"));
        filter(state, model.state, List.of(RunState.values()), RunWords::state, TEXT.get("filter.states"));
        loading.follow(model.rows);
        DurationChart.bind(chart, millis, model);
        Nodes.showWhile(chartPanel, model.timings().map(timings -> !timings.isEmpty()));
        split.setRight(new RunDetail(model, console).root());
        addColumns();
        PagedTable.bind(table, model.rows);
        bindSelection();
    }

    Parent root() {
        return root;
    }

    private static <T> void filter(
            ComboBox<Optional<T>> box,
            ObjectProperty<Optional<T>> choice,
            List<T> choices,
            Function<T, String> name,
            String all) {
        box.getItems().add(Optional.empty());
        choices.forEach(item -> box.getItems().add(Optional.of(item)));
        box.setConverter(Nodes.names(item -> item.map(name).orElse(all)));
        box.valueProperty().bindBidirectional(choice);
    }

    private void addColumns() {
        table.getColumns()
                .setAll(List.of(
                        Columns.text(TEXT.get("column.job"), 200, model::title),
                        Columns.<Run>runState(TEXT.get("column.state"), 135, run -> run),
                        Columns.time(TEXT.get("column.started"), 115, run -> Optional.of(run.createdAt())),
                        Columns.figure(TEXT.get("column.duration"), 105, RunWords::took)));
    }

    /** New runs push the rows down, so the selection follows the run and not its place. */
    private void bindSelection() {
        table.getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (index.intValue() >= 0) {
                model.select(table.getItems().get(index.intValue()));
            }
        });
        model.selected.subscribe(selected -> markSelected());
        model.rows.opening().onValue(first -> Platform.runLater(this::markSelected));
    }

    private void markSelected() {
        long id = model.selectedRun().map(Run::id).orElse(0L);
        IntStream.range(0, table.getItems().size())
                .filter(index -> table.getItems().get(index).id() == id)
                .findFirst()
                .ifPresentOrElse(table.getSelectionModel()::select, table.getSelectionModel()::clearSelection);
    }
}
