package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.RUNS;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.pruning.PruneLimits;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Recounts the pending users that a prune has left, or everyone when none is pending. */
public final class RecountAlerts implements Job<RecountAlerts.Checkpoint> {
    public static final String NAME = "alerts-recount";

    /** Past this many, one count of everyone is cheaper than looking each user up. */
    private static final long MANY_USERS = 50_000;

    /** The state is null before the first step. */
    public record Checkpoint(@Nullable RecountState state) {}

    RecountAlerts() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title() {
        return "Recount alerts";
    }

    @Override
    public Section section() {
        return Section.ALERTS;
    }

    @Override
    public Class<Checkpoint> checkpointType() {
        return Checkpoint.class;
    }

    @Override
    public Checkpoint initial(DSLContext sql) {
        return new Checkpoint(null);
    }

    /** A prune that is executing recounts for itself. */
    @Override
    public boolean isDue(DSLContext sql) {
        return new PendingRecounts(sql).exist()
                && !sql.fetchExists(
                        RUNS,
                        RUNS.JOB.eq(PruneAlerts.NAME),
                        RUNS.FINISHED_AT.isNull(),
                        RUNS.STATE.notIn(RunState.PAUSED.label(), RunState.STOPPED.label()));
    }

    @Override
    public Step<Checkpoint> step(DSLContext tx, long runId, Checkpoint checkpoint) {
        Sources sources = MappedDatabase.verified(tx, Section.USERS, Section.ALERTS);
        RecountState state = checkpoint.state();
        if (state == null) {
            PendingRecounts pending = new PendingRecounts(tx);
            if (!pending.exist() || pending.size() > MANY_USERS) {
                pending.addEveryone();
            }
            return new Step.Continue<>(new Checkpoint(RecountState.START), RecountState.START.progress(""));
        }
        PruneLimits limits = new StoredSettings(tx).read().limits();
        Step<RecountState> step =
                new Recounter(tx, runId).step(state, sources.users(), Expiry.now(tx, sources), limits);
        // A stopped run would stand in the way of the next one, which is due as long as users are pending.
        return step instanceof Step.Stop
                ? new Step.Done<>(new Checkpoint(step.checkpoint()), step.progress())
                : step.map(Checkpoint::new);
    }

    @Override
    public Optional<Step<Checkpoint>> recover(DSLContext tx, long runId, Checkpoint checkpoint, SqlFailure failure) {
        return Optional.ofNullable(checkpoint.state())
                .map(state -> new Recounter(tx, runId).recover(state, failure).map(Checkpoint::new));
    }
}
