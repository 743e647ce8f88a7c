package dev.upkeep.app.cli.alerts;

import dev.upkeep.pruning.PruneLimits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how gently a prune runs, as a mixin. */
public final class LimitOptions {
    @Option(names = "--batch-millis", paramLabel = "N", description = "How long a batch should take (100 at first).")
    private @Nullable Integer batchMillis;

    @Option(
            names = "--max-rows-per-second",
            paramLabel = "N",
            description = "Delete no faster than this; 0 for no cap.")
    private @Nullable Integer rowsPerSecond;

    @Option(
            names = "--max-replica-lag",
            paramLabel = "SECONDS",
            description = "Wait while a replica is further behind (30 at first); 0 never waits.")
    private @Nullable Integer replicaLag;

    @Option(
            names = "--time-budget",
            paramLabel = "SECONDS",
            description = "Stop deleting, resumably, after this long; 0 for no budget.")
    private @Nullable Integer budget;

    /** The given limits, and the stored ones for the rest. */
    public PruneLimits over(PruneLimits stored) {
        return new PruneLimits(
                Objects.requireNonNullElse(batchMillis, stored.batchMillis()),
                Objects.requireNonNullElse(rowsPerSecond, stored.rowsPerSecond()),
                Objects.requireNonNullElse(replicaLag, stored.replicaLagSeconds()),
                Objects.requireNonNullElse(budget, stored.budgetSeconds()));
    }
}
