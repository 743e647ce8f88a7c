package dev.upkeep.app.ui.pruning;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.BatchLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A job's runs, and the batches of the chosen one. It turns to each new run as it starts. */
final class PruneRunsViewModel {
    private static final int LISTED_RUNS = 100;

    final Read<List<Run>> runs;
    final ObjectProperty<Run> shown = new SimpleObjectProperty<>();

    /** Newest first. */
    final ObservableList<Batch.Logged> batches = FXCollections.observableArrayList();

    final Read<List<Batch.Logged>> news;

    private final BatchLog log;
    private long newest;

    /** The list of runs changes only when this does. */
    private record Standing(String job, long id, RunState state) {}

    PruneRunsViewModel(Background background, Jobs jobs, BatchLog log, RunModel latest) {
        this.log = log;
        runs = background.read();
        news = background.read();
        latest.run().map(run -> new Standing(run.job(), run.id(), run.state())).subscribe(now -> {
            if (now != null) {
                runs.load(() -> jobs.history(now.job(), null, LISTED_RUNS));
            }
        });
        latest.run().subscribe(run -> Optional.ofNullable(run).ifPresent(this::follow));
    }

    void choose(Run run) {
        Run before = shown.get();
        if (before == null || before.id() != run.id()) {
            news.clear();
            batches.clear();
        }
        shown.set(run);
        boolean changed =
                before == null || before.id() != run.id() || !before.updatedAt().equals(run.updatedAt());
        // While a run is live, a read that is under way is left to finish: the next poll fetches the rest.
        if (changed && !(run.state().isLive() && news.loading().get())) {
            int last = batches.isEmpty() ? 0 : batches.get(0).number();
            news.load(() -> log.after(run.id(), last), this::add);
        }
    }

    private void follow(Run run) {
        if (run.id() != newest || shown.get().id() == newest) {
            newest = run.id();
            choose(run);
        }
    }

    private void add(List<Batch.Logged> more) {
        List<Batch.Logged> reversed = new ArrayList<>(more);
        Collections.reverse(reversed);
        batches.addAll(0, reversed);
        if (batches.size() > BatchLog.KEPT_PER_RUN) {
            batches.remove(BatchLog.KEPT_PER_RUN, batches.size());
        }
    }
}
