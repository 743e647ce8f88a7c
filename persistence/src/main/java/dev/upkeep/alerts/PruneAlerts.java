package dev.upkeep.alerts;

import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.pruning.Affected;
import dev.upkeep.pruning.Archive;
import dev.upkeep.pruning.Pass;
import dev.upkeep.pruning.PruneState;
import dev.upkeep.pruning.Pruner;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jooq.DSLContext;

/** Deletes expired viewed alerts, then expired unviewed ones, and then recounts everyone. */
public final class PruneAlerts implements Job<PruneCheckpoint> {
    public static final String NAME = "alerts-prune";
    public static final String VIEWED = "viewed";
    public static final String UNVIEWED = "unviewed";
    public static final String RECOUNT = "recount";

    /** Totals agree with the run's own cutoff, unless the run is so old that this would make them stale. */
    private static final Duration OLDEST_COUNT = Duration.ofHours(1);

    PruneAlerts() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title() {
        return "Prune alerts";
    }

    @Override
    public Section section() {
        return Section.ALERTS;
    }

    @Override
    public Class<PruneCheckpoint> checkpointType() {
        return PruneCheckpoint.class;
    }

    @Override
    public PruneCheckpoint initial(DSLContext sql) {
        long generation = MappedDatabase.verified(sql).alerts().mapped().generation();
        return PruneCheckpoint.start(new StoredSettings(sql).read(), DatabaseClock.now(sql), generation, 0);
    }

    @Override
    public PruneCheckpoint resumed(PruneCheckpoint checkpoint) {
        return checkpoint.with(checkpoint.deleting().resumed());
    }

    @Override
    public Step<PruneCheckpoint> step(DSLContext tx, long runId, PruneCheckpoint checkpoint) {
        RecountState recounting = checkpoint.recounting();
        if (recounting != null) {
            return recount(tx, runId, checkpoint, recounting);
        }
        Expiry expiry = expiry(tx, checkpoint, MappedDatabase.verified(tx, Section.ALERTS));
        if (expiry.retention().keepsAll() && !new PendingRecounts(tx).exist()) {
            return new Step.Done<>(checkpoint, new Progress("", 0, 0, "No retention is set, so nothing was deleted."));
        }
        Step<PruneState> step = delete(tx, runId, checkpoint, expiry.passes());
        boolean locked = step instanceof Step.Stop && step.checkpoint().outwaitedAt(DatabaseClock.now(tx));
        if (!(step instanceof Step.Done) && !locked) {
            return step.map(checkpoint::with);
        }
        new PendingRecounts(tx).addEveryone();
        return new Step.Continue<>(
                checkpoint
                        .with(step.checkpoint())
                        .with(RecountState.START, locked ? step.progress().message() : ""),
                RecountState.START.progress("Counting everyone's unviewed alerts."));
    }

    @Override
    public Optional<Step<PruneCheckpoint>> recover(
            DSLContext tx, long runId, PruneCheckpoint checkpoint, SqlFailure failure) {
        RecountState recounting = checkpoint.recounting();
        if (recounting != null) {
            return Optional.of(new Recounter(tx, runId)
                    .recover(recounting, failure)
                    .map(next -> checkpoint.with(next, checkpoint.leftLocked())));
        }
        List<Pass> passes = expiry(tx, checkpoint, MappedDatabase.verified(tx)).passes();
        return Optional.of(new Pruner(tx, runId, passes)
                .recover(checkpoint.deleting(), failure)
                .map(checkpoint::with));
    }

    /** A run deletes only from the table that it was started on, and only under the retention now in force. */
    private static Expiry expiry(DSLContext tx, PruneCheckpoint checkpoint, Sources sources) {
        Retention retention = checkpoint.settings().retention();
        if (sources.alerts().mapped().generation() != checkpoint.generation()) {
            throw new UpkeepException("The mapping of alerts has changed since this prune began; start a new one.");
        }
        if (!new StoredSettings(tx).read().retention().equals(retention)) {
            throw new UpkeepException("The retention has changed since this prune began; start a new one.");
        }
        return new Expiry(sources.alerts(), retention, checkpoint.asOf());
    }

    /** The savepoint tells a conflict while recording users, which waits a random time, from one while deleting. */
    private static Step<PruneState> delete(DSLContext tx, long runId, PruneCheckpoint checkpoint, List<Pass> passes) {
        Archive archive = checkpoint.archiveFolder(runId).map(Archive::new).orElse(null);
        AtomicBoolean recording = new AtomicBoolean();
        Consumer<Affected> record = users -> {
            recording.set(true);
            if (users.areNamed()) {
                new PendingRecounts(tx).add(users.named());
            } else {
                new PendingRecounts(tx).addEveryone();
            }
        };
        Pruner pruner = new Pruner(tx, runId, passes, record, archive);
        try {
            return tx.transactionResult(savepoint -> pruner.step(checkpoint.deleting()));
        } catch (RuntimeException failure) {
            if (recording.get() && SqlFailure.of(failure).isContention()) {
                return pruner.recover(checkpoint.deleting(), SqlFailure.of(failure), Recounter.randomDelay());
            }
            throw failure;
        }
    }

    private static Step<PruneCheckpoint> recount(
            DSLContext tx, long runId, PruneCheckpoint checkpoint, RecountState state) {
        Sources sources = MappedDatabase.verified(tx, Section.USERS, Section.ALERTS);
        Expiry now = Expiry.now(tx, sources);
        Expiry expiry =
                now.at(Collections.max(List.of(checkpoint.asOf(), now.asOf().minus(OLDEST_COUNT))));
        Step<RecountState> step = new Recounter(tx, runId)
                .step(state, sources.users(), expiry, checkpoint.settings().limits());
        if (!(step instanceof Step.Done)) {
            return step.map(next -> checkpoint.with(next, checkpoint.leftLocked()));
        }
        long deleted = checkpoint.deleting().deleted();
        if (!checkpoint.leftLocked().isEmpty()) {
            return new Step.Stop<>(
                    checkpoint.with(null, ""), new Progress(RECOUNT, deleted, 0, checkpoint.leftLocked()));
        }
        String message = String.format(
                Locale.ROOT, "Deleted %,d alerts and corrected the totals of %,d users.", deleted, state.done());
        return new Step.Done<>(checkpoint, new Progress(RECOUNT, deleted, deleted, message));
    }
}
