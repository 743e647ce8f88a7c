package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.PagedRows;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The runs that pass the filters, newest first, and the one that is open in detail. */
final class HistoryViewModel {
    private static final int CHARTED = 40;

    final ObjectProperty<Optional<Job<?>>> job = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<RunState>> state = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<RunModel> selected = new SimpleObjectProperty<>();
    final PagedRows<Run> rows;
    /** The newest run of the selected run's job. */
    final Read<Optional<Run>> newest;

    private final Background background;
    private final Jobs jobs;
    private final Read<Run> detail;

    /** A finished run in the chart of durations. */
    record Timing(long id, String title, RunState state, Duration took) {}

    HistoryViewModel(Background background, Jobs jobs) {
        this.background = background;
        this.jobs = jobs;
        rows = new PagedRows<>(background);
        detail = background.read();
        newest = background.read();
        detail.onValue(run -> selected.get().show(run));
        rows.opening().onValue(first -> {
            if (selected.get() == null && !first.isEmpty()) {
                select(first.get(0));
            }
        });
        job.subscribe((before, now) -> filter());
        state.subscribe(now -> filter());
        background.every(Duration.ofSeconds(1), rows::refresh);
        background.every(Duration.ofMillis(500), this::followSelected);
    }

    List<Job<?>> jobs() {
        return jobs.all();
    }

    String title(Run run) {
        return RunWords.title(jobs, run);
    }

    Optional<Run> selectedRun() {
        return Optional.ofNullable(selected.get()).map(model -> model.run().get());
    }

    void select(Run run) {
        if (selectedRun().filter(shown -> shown.id() == run.id()).isEmpty()) {
            detail.clear();
            newest.clear();
            selected.set(RunModel.of(background, jobs, run));
            followSelected();
        }
    }

    void select(long id) {
        rows.rows().stream().filter(run -> run.id() == id).findFirst().ifPresent(this::select);
    }

    /** The latest finished runs that pass the filters, oldest first. */
    ObservableValue<List<Timing>> timings() {
        return rows.opening()
                .value()
                .orElse(List.of())
                .map(runs -> runs.stream()
                        .filter(run -> run.state().isFinished())
                        .limit(CHARTED)
                        .sorted(Comparator.comparingLong(Run::id))
                        .map(run -> new Timing(run.id(), title(run), run.state(), run.elapsed()))
                        .toList());
    }

    /** The job to start again, if the run ended without succeeding. */
    Optional<Job<?>> retryable(Run run) {
        return run.state() == RunState.FAILED || run.state() == RunState.CANCELLED
                ? jobs.find(run.job())
                : Optional.empty();
    }

    void start(Job<?> chosen) {
        open(() -> jobs.start(chosen));
    }

    void show(long id) {
        job.set(Optional.empty());
        state.set(Optional.empty());
        open(() -> jobs.get(id));
    }

    /** Whether a retry can go on from where the run failed, which only its job's newest run allows. */
    boolean canContinue(Run run) {
        return run.state() == RunState.FAILED
                && newest.current().flatMap(found -> found).map(Run::id).equals(Optional.of(run.id()));
    }

    void retry(Run run) {
        open(() -> jobs.retry(run.id()));
    }

    private void open(Supplier<Run> starter) {
        background.call(starter, run -> {
            select(run);
            rows.refresh();
        });
    }

    private void filter() {
        String name = job.get().map(Job::name).orElse(null);
        RunState wanted = state.get().orElse(null);
        detail.clear();
        selected.set(null);
        rows.opening().clear();
        rows.show(
                (after, limit) -> jobs.historyBefore(after == null ? Long.MAX_VALUE : after.id(), name, wanted, limit));
    }

    private void followSelected() {
        selectedRun().ifPresent(run -> {
            if (!run.state().isFinished()) {
                detail.refresh(() -> jobs.get(run.id()));
            } else if (run.state() == RunState.FAILED) {
                newest.refresh(() -> jobs.latest(run.job()));
            }
        });
    }
}
