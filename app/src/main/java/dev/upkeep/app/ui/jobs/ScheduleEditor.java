package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Job;
import dev.upkeep.schedule.Schedule;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One job's schedule. Only admins can change it. */
final class ScheduleEditor {
    private static final Messages TEXT = JobsView.TEXT;

    private final Parent root;
    private final SchedulesViewModel model;
    private final Console console;

    @FXML
    private Label title;

    @FXML
    private VBox form;

    @FXML
    private CheckBox enabled;

    @FXML
    private TextField recurrence;

    @FXML
    private FlowPane presets;

    @FXML
    private Label zone;

    @FXML
    private Label slots;

    @FXML
    private Callout problem;

    @FXML
    private HBox actions;

    @FXML
    private Button save;

    @FXML
    private Button runNow;

    ScheduleEditor(SchedulesViewModel model, Console console, Consumer<Job<?>> start) {
        this.model = model;
        this.console = console;
        root = Layouts.load(this, "jobs", "schedule");
        title.textProperty().bind(model.edited.map(Schedule::title));
        enabled.selectedProperty().bindBidirectional(model.enabled);
        recurrence.textProperty().bindBidirectional(model.recurrence);
        addPresets();
        bindPreview();
        form.setDisable(!console.isAdmin());
        Nodes.show(actions, console.isAdmin());
        save.disableProperty().bind(model.unchanged.or(model.preview.error().isNotEmpty()));
        save.setOnAction(event -> confirmSave());
        recurrence.setOnAction(event -> save.fire());
        runNow.setOnAction(event -> {
            Job<?> job = job();
            JobsView.confirmStart(job, console, () -> start.accept(job));
        });
    }

    Parent root() {
        return root;
    }

    private void addPresets() {
        addPreset(TEXT.get("preset.quarter"), "every 15m");
        addPreset(TEXT.get("preset.hourly"), "every 1h");
        addPreset(TEXT.get("preset.nightly"), "0 3 * * *");
        addPreset(TEXT.get("preset.weekly"), "0 3 * * 0");
    }

    private void addPreset(String name, String text) {
        presets.getChildren().add(Nodes.link(name, () -> model.recurrence.set(text)));
    }

    private void bindPreview() {
        zone.textProperty().bind(model.edited.map(schedule -> TEXT.get("editor.slots", schedule.zone())));
        slots.textProperty().bind(model.preview.value().map(this::inZone));
        Nodes.showWhile(slots.getParent(), model.preview.error().isEmpty());
        model.problem.subscribe(reason -> problem.show(Tone.DANGER, reason));
    }

    private String inZone(List<Instant> times) {
        DateTimeFormatter format = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withZone(model.edited.get().zone());
        return times.stream().map(format::format).collect(Collectors.joining("\n"));
    }

    private void confirmSave() {
        String name = model.edited.get().title();
        Runnable store = () -> model.save(() -> console.notifier().show(Tone.SUCCESS, TEXT.get("editor.saved", name)));
        if (model.enabled.get() && !model.edited.get().enabled() && !job().isUnattended()) {
            console.dialogs()
                    .confirmDanger(
                            TEXT.get("enable.title", name),
                            TEXT.get("enable.detail"),
                            TEXT.get("enable.action"),
                            store);
        } else {
            store.run();
        }
    }

    private Job<?> job() {
        return console.upkeep().jobs().named(model.edited.get().job());
    }
}
