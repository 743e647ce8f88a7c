package dev.upkeep.app.ui.pruning;

import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.Outcome;
import dev.upkeep.pruning.Throttle;
import java.util.Locale;
import java.util.Optional;

/** Why a batch stands out on the charts. Each has a shape of its own. */
enum Mark {
    DEADLOCK,
    TIMEOUT,
    THROTTLED,
    SKIPPED;

    static Optional<Mark> of(Batch batch) {
        if (batch.outcome().isRolledBack()) {
            return Optional.of(batch.outcome() == Outcome.DEADLOCK ? DEADLOCK : TIMEOUT);
        }
        if (batch.throttle() != Throttle.NONE && batch.throttle() != Throttle.LOCKED_ROWS) {
            return Optional.of(THROTTLED);
        }
        return batch.tally().skipped() > 0 || batch.throttle() == Throttle.LOCKED_ROWS
                ? Optional.of(SKIPPED)
                : Optional.empty();
    }

    String style() {
        return "mark-" + name().toLowerCase(Locale.ROOT);
    }
}
