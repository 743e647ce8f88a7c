package dev.upkeep.alerts;

import dev.upkeep.jobs.Progress;
import dev.upkeep.pruning.BatchSize;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a recount stands.
 *
 * @param stuckSince since when every user that it tried has been locked
 */
public record RecountState(
        BatchSize size, long done, long total, @Nullable Instant stuckSince) {
    static final RecountState START = new RecountState(BatchSize.FIRST, 0, 0, null);

    Progress progress(String message) {
        return new Progress(PruneAlerts.RECOUNT, done, total, message);
    }
}
