package dev.upkeep.alerts;

import dev.upkeep.pruning.PruneState;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A prune's parameters and position.
 *
 * @param asOf the moment from which its cutoffs are reckoned
 * @param generation the generation of the table that it was started on
 * @param recounting null while it deletes
 * @param leftLocked why it stops once it has recounted; empty if it has deleted everything
 */
public record PruneCheckpoint(
        AlertSettings settings,
        Instant asOf,
        long generation,
        PruneState deleting,
        @Nullable RecountState recounting,
        String leftLocked) {
    static PruneCheckpoint start(AlertSettings settings, Instant asOf, long generation, long expected) {
        return new PruneCheckpoint(settings, asOf, generation, PruneState.start(settings.limits(), expected), null, "");
    }

    /** Where the run's archive is, if it writes one. The time keeps apart the runs of different databases. */
    public Optional<Path> archiveFolder(long run) {
        return settings.archiveFolder().isEmpty()
                ? Optional.empty()
                : Optional.of(Path.of(
                        settings.archiveFolder(), "alerts-" + asOf.toString().replace(":", "") + "-run" + run));
    }

    PruneCheckpoint with(PruneState next) {
        return new PruneCheckpoint(settings, asOf, generation, next, recounting, leftLocked);
    }

    PruneCheckpoint with(@Nullable RecountState next, String stopReason) {
        return new PruneCheckpoint(settings, asOf, generation, deleting, next, stopReason);
    }
}
