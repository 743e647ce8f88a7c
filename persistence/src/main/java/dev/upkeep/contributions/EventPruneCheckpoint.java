package dev.upkeep.contributions;

import dev.upkeep.pruning.PruneState;
import java.time.Instant;

/**
 * An event prune's parameters and position.
 *
 * @param asOf the moment from which the retention is reckoned; a rollup must have begun since
 * @param generation that of the table that it was started on
 * @param rollupQueued whether it has asked for that rollup
 */
public record EventPruneCheckpoint(
        EventRetention retention, Instant asOf, long generation, boolean rollupQueued, PruneState deleting) {
    EventPruneCheckpoint with(PruneState next) {
        return new EventPruneCheckpoint(retention, asOf, generation, false, next);
    }

    EventPruneCheckpoint awaitingRollup() {
        return new EventPruneCheckpoint(retention, asOf, generation, true, deleting);
    }

    boolean hasSameTerms(EventPruneCheckpoint other) {
        return retention.equals(other.retention)
                && generation == other.generation
                && deleting.limits().equals(other.deleting.limits());
    }
}
