package dev.upkeep.app.ui.overview;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.status.Feature;
import dev.upkeep.status.JobStatus;
import dev.upkeep.status.Notice;
import dev.upkeep.status.Status;
import dev.upkeep.status.StatusReader;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The status every few seconds, and the unfinished runs a few times a second. */
final class OverviewViewModel {
    private static final int RECENT = 6;

    final Read<Status> status;
    final ObservableList<RunModel> running = FXCollections.observableArrayList();

    private final Background background;
    private final Jobs jobs;
    private final Read<List<Run>> unfinished;
    private final Read<List<Run>> recent;

    /** A finished run, which unlike a {@link Run} is equal to itself read again, so that its link stays put. */
    record Ended(long id, String title, RunState state, Instant at) {}

    OverviewViewModel(Background background, StatusReader reader, Jobs jobs) {
        this.background = background;
        this.jobs = jobs;
        status = background.poll(Duration.ofSeconds(5), reader::read);
        recent = background.poll(Duration.ofSeconds(5), () -> jobs.lastEnded(RECENT));
        unfinished = background.poll(Duration.ofMillis(400), jobs::unfinished);
        unfinished.onValue(this::follow);
    }

    ObservableValue<List<Notice>> notices() {
        return status.value().map(OverviewViewModel::urgent).orElse(List.of());
    }

    /** The notices that call for action. A schedule that is off is a choice, and shows on its card. */
    static List<Notice> urgent(Status status) {
        return status.notices().stream()
                .filter(notice -> notice.level() != Notice.Level.INFO)
                .toList();
    }

    ObservableValue<List<Ended>> recentRuns() {
        return recent.value()
                .orElse(List.of())
                .map(runs -> runs.stream()
                        .map(run -> new Ended(run.id(), RunWords.title(jobs, run), run.state(), run.updatedAt()))
                        .toList());
    }

    static Optional<Schedule> nextSchedule(Status status) {
        return status.jobs().stream()
                .map(JobStatus::schedule)
                .filter(schedule -> schedule.nextRun() != null)
                .min(Comparator.comparing(schedule -> Objects.requireNonNull(schedule.nextRun())));
    }

    /** Whether one click may start the feature's main job. Pruning starts on its own screen, which says what will go. */
    boolean startsHere(Feature feature) {
        return feature != Feature.ALERTS;
    }

    void start(Feature feature) {
        background.call(() -> jobs.start(jobs.named(feature.mainJob())), run -> {
            unfinished.reload();
            readAgain();
        });
    }

    private void follow(List<Run> runs) {
        Set<Long> ids = runs.stream().map(Run::id).collect(Collectors.toSet());
        boolean changed =
                running.removeIf(model -> !ids.contains(model.run().get().id()));
        for (Run run : runs) {
            changed |= show(run);
        }
        if (changed && status.current().isPresent()) {
            readAgain();
        }
    }

    /** Says whether the run is new, or in a new state. */
    private boolean show(Run run) {
        for (RunModel model : running) {
            Run before = model.run().get();
            if (before.id() == run.id()) {
                model.show(run);
                return before.state() != run.state();
            }
        }
        running.add(RunModel.of(background, jobs, run));
        return true;
    }

    private void readAgain() {
        status.reload();
        recent.reload();
    }
}
