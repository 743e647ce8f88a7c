package dev.upkeep.app.ui.calendar;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.contributions.EventPruning;
import dev.upkeep.contributions.EventRetention;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.pruning.PruneLimits;
import java.time.Duration;
import java.util.function.Consumer;

/** The retention of events as it is stored, and the prune that follows a preview. */
final class RetentionViewModel {
    private static final Duration REFRESH = Duration.ofSeconds(15);

    final Read<EventRetention> stored;
    final Read<EventPruning.Preview> preview;
    final RunModel prune;

    private final Background background;
    private final EventPruning pruning;

    RetentionViewModel(Background background, EventPruning pruning, Jobs jobs) {
        this.background = background;
        this.pruning = pruning;
        stored = background.poll(REFRESH, pruning::retention);
        preview = background.read();
        prune = new RunModel(background, jobs, EventPruning.JOB);
        prune.onRest(ended -> reload());
    }

    void save(EventRetention retention) {
        background.run(() -> pruning.save(retention), this::reload);
    }

    void preview(EventRetention retention, Consumer<EventPruning.Preview> then) {
        preview.load(() -> pruning.preview(retention, PruneLimits.DEFAULT), then);
    }

    void start(EventPruning.Preview agreed) {
        prune.start(() -> pruning.start(agreed));
    }

    private void reload() {
        stored.load(pruning::retention);
    }
}
