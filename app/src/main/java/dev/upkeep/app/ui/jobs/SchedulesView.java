package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Job;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.schedule.WorkerSighting;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;

/** The Schedules tab. */
final class SchedulesView {
    private static final Messages TEXT = JobsView.TEXT;

    private final Parent root;
    private final SchedulesViewModel model;

    @FXML
    private StatePane loading;

    @FXML
    private BorderPane split;

    @FXML
    private TableView<Schedule> table;

    @FXML
    private StatePane noWorkers;

    @FXML
    private TableView<WorkerSighting> workers;

    SchedulesView(SchedulesViewModel model, Console console, Consumer<Job<?>> start) {
        this.model = model;
        root = Layouts.load(this, "jobs", "schedules");
        loading.follow(model.all, List::isEmpty);
        split.setRight(new ScheduleEditor(model, console, start).root());
        bindSchedules();
        bindWorkers();
    }

    Parent root() {
        return root;
    }

    private void bindSchedules() {
        Columns.fit(table);
        table.getColumns()
                .setAll(List.of(
                        Columns.text(TEXT.get("column.job"), 200, Schedule::title),
                        Columns.node(TEXT.get("column.state"), 115, Badge::new, SchedulesView::showState),
                        Columns.text(
                                TEXT.get("column.repeats"),
                                120,
                                schedule -> schedule.enabled()
                                        ? schedule.recurrence().text()
                                        : Formats.NONE),
                        Columns.time(
                                TEXT.get("column.next"), 120, schedule -> Optional.ofNullable(schedule.nextRun()))));
        table.getSelectionModel().selectedItemProperty().subscribe(chosen -> {
            if (chosen != null && !isEdited(chosen)) {
                model.edit(chosen);
            }
        });
        model.all.onValue(schedules -> {
            Optional<Schedule> edited =
                    schedules.stream().filter(this::isEdited).findFirst();
            table.getSelectionModel().clearSelection();
            table.getItems().setAll(schedules);
            edited.ifPresent(table.getSelectionModel()::select);
        });
    }

    private void bindWorkers() {
        Columns.fit(workers);
        workers.getColumns()
                .setAll(List.of(
                        Columns.text(TEXT.get("column.worker"), 200, WorkerSighting::process),
                        Columns.node(
                                TEXT.get("column.state"),
                                115,
                                Badge::new,
                                (badge, worker) -> badge.show(
                                        worker.alive() ? Tone.SUCCESS : Tone.NEUTRAL,
                                        TEXT.get(worker.alive() ? "worker.alive" : "worker.gone"))),
                        Columns.text(TEXT.get("column.role"), 120, WorkerSighting::role),
                        Columns.time(TEXT.get("column.seen"), 120, worker -> Optional.of(worker.seenAt()))));
        noWorkers.follow(model.workers, List::isEmpty);
        model.workers.onValue(workers.getItems()::setAll);
    }

    private boolean isEdited(Schedule schedule) {
        return model.edited.get() != null && model.edited.get().job().equals(schedule.job());
    }

    private static void showState(Badge badge, Schedule schedule) {
        if (!schedule.refusal().isEmpty()) {
            badge.show(Tone.DANGER, TEXT.get("schedule.blocked"));
        } else {
            badge.show(
                    schedule.enabled() ? Tone.SUCCESS : Tone.NEUTRAL,
                    TEXT.get(schedule.enabled() ? "schedule.on" : "schedule.off"));
        }
    }
}
