package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.schedule.Recurrence;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.schedule.Schedules;
import dev.upkeep.schedule.WorkerSighting;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The schedules, the workers that serve them, and the schedule that is being edited. */
final class SchedulesViewModel {
    private static final int PREVIEWED = 3;

    final Read<List<Schedule>> all;
    final Read<List<WorkerSighting>> workers;
    final ObjectProperty<Schedule> edited = new SimpleObjectProperty<>();
    final BooleanProperty enabled = new SimpleBooleanProperty();
    final StringProperty recurrence = new SimpleStringProperty("");
    /** The next slots of the text in the editor. Its error says why the text cannot be read. */
    final Read<List<Instant>> preview;

    /** Why the text cannot be read, or else why the schedule was refused. */
    final StringBinding problem;

    final BooleanBinding unchanged;

    private final StringProperty refusal = new SimpleStringProperty("");
    private final Background background;
    private final Schedules schedules;

    SchedulesViewModel(Background background, Schedules schedules) {
        this.background = background;
        this.schedules = schedules;
        all = background.poll(Duration.ofSeconds(3), schedules::all);
        workers = background.poll(Duration.ofSeconds(5), schedules::workers);
        preview = background.read();
        problem = Bindings.when(preview.error().isEmpty()).then(refusal).otherwise(preview.error());
        unchanged = Bindings.createBooleanBinding(this::isAsStored, edited, enabled, recurrence);
        recurrence.subscribe(
                (before, text) -> preview.load(() -> schedules.preview(Recurrence.parse(text), PREVIEWED)));
        all.onValue(this::follow);
    }

    void edit(Schedule schedule) {
        edited.set(schedule);
        enabled.set(schedule.enabled());
        recurrence.set(schedule.recurrence().text());
        refusal.set(schedule.refusal());
    }

    void save(Runnable saved) {
        String job = edited.get().job();
        boolean on = enabled.get();
        String text = recurrence.get();
        background.call(
                () -> schedules.set(job, on, Recurrence.parse(text)),
                stored -> {
                    if (edited.get().job().equals(job)) {
                        edit(stored);
                    }
                    all.reload();
                    saved.run();
                },
                refusal::set);
    }

    /** Takes over what another console has saved, unless the user is in the middle of an edit. */
    private void follow(List<Schedule> stored) {
        if (unchanged.get()) {
            stored.stream()
                    .filter(schedule -> edited.get() == null
                            || schedule.job().equals(edited.get().job()))
                    .findFirst()
                    .ifPresent(this::edit);
        }
    }

    private boolean isAsStored() {
        Schedule stored = edited.get();
        boolean on = enabled.get();
        String text = recurrence.get().strip();
        return stored == null
                || (stored.enabled() == on && stored.recurrence().text().equals(text));
    }
}
