package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.RUNS;

import dev.upkeep.capture.Triggers;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.pruning.PruneState;
import dev.upkeep.pruning.Pruner;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Deletes the counted events that are past their retention, after a rollup. */
final class PruneEvents implements Job<EventPruneCheckpoint> {
    static final String ROLLING_UP = "Rolling up";

    private static final Duration LOOK_AGAIN = Duration.ofMillis(250);

    @Override
    public String name() {
        return "calendar-prune-events";
    }

    @Override
    public String title() {
        return "Event prune";
    }

    @Override
    public Section section() {
        return Section.EVENTS;
    }

    @Override
    public Class<EventPruneCheckpoint> checkpointType() {
        return EventPruneCheckpoint.class;
    }

    @Override
    public EventPruneCheckpoint initial(DSLContext sql) {
        return new EventPruneCheckpoint(
                EventRetention.read(sql),
                DatabaseClock.now(sql),
                MappedDatabase.verified(sql).table(Section.EVENTS).generation(),
                false,
                PruneState.start(PruneLimits.DEFAULT, 0));
    }

    @Override
    public EventPruneCheckpoint resumed(EventPruneCheckpoint checkpoint) {
        return checkpoint.with(checkpoint.deleting().resumed());
    }

    @Override
    public Step<EventPruneCheckpoint> step(DSLContext tx, long runId, EventPruneCheckpoint at) {
        Sources sources = MappedDatabase.verified(tx, Section.EVENTS);
        requireSameTerms(tx, sources, at);
        if (at.retention().keepsAll()) {
            return new Step.Done<>(at, new Progress("", 0, 0, "No retention is set, so nothing was deleted."));
        }
        new Triggers(tx, sources).requireWorking(Section.EVENTS);
        return CountedEvents.since(tx, sources, at.asOf())
                .map(counted -> pruner(tx, runId, sources, at, counted)
                        .step(at.deleting())
                        .map(at::with))
                .orElseGet(() -> awaitRollup(tx, sources, at));
    }

    @Override
    public Optional<Step<EventPruneCheckpoint>> recover(
            DSLContext tx, long runId, EventPruneCheckpoint at, SqlFailure failure) {
        Pruner pruner = pruner(tx, runId, MappedDatabase.verified(tx), at, DSL.falseCondition());
        return Optional.of(pruner.recover(at.deleting(), failure).map(at::with));
    }

    private static Pruner pruner(
            DSLContext tx, long runId, Sources sources, EventPruneCheckpoint at, Condition counted) {
        return new Pruner(tx, runId, List.of(at.retention().expiredAt(at.asOf(), sources.events(), counted)));
    }

    private static void requireSameTerms(DSLContext tx, Sources sources, EventPruneCheckpoint at) {
        if (sources.table(Section.EVENTS).generation() != at.generation()) {
            throw new UpkeepException("The mapping of events has changed since this prune began; start a new one.");
        }
        if (!EventRetention.read(tx).equals(at.retention())) {
            throw new UpkeepException("The retention has changed since this prune began; start a new one.");
        }
    }

    /** Any worker executes the rollup. One that was under way already may be too early, so it is followed by another. */
    private static Step<EventPruneCheckpoint> awaitRollup(DSLContext tx, Sources sources, EventPruneCheckpoint at) {
        Progress waiting = waiting(at, "Waiting for the calendar rollup.");
        if (isRollupLive(tx)) {
            return new Step.Continue<>(at, waiting, LOOK_AGAIN);
        }
        if (!at.rollupQueued()
                && Jobs.startScheduled(tx, ContributionCalendar.ROLLUP).isPresent()) {
            return new Step.Continue<>(at.awaitingRollup(), waiting, LOOK_AGAIN);
        }
        // The rollup may have ended, or another begun, since this step first looked.
        if (isRollupLive(tx) || CountedEvents.since(tx, sources, at.asOf()).isPresent()) {
            return new Step.Continue<>(at, waiting);
        }
        return new Step.Stop<>(
                at, waiting(at, "The calendar rollup has not finished; complete it, then run this again."));
    }

    private static boolean isRollupLive(DSLContext tx) {
        List<String> live = Arrays.stream(RunState.values())
                .filter(RunState::isLive)
                .map(RunState::label)
                .toList();
        return tx.fetchExists(
                RUNS, RUNS.JOB.eq(ContributionCalendar.ROLLUP.name()), RUNS.FINISHED_AT.isNull(), RUNS.STATE.in(live));
    }

    private static Progress waiting(EventPruneCheckpoint at, String message) {
        return new Progress(ROLLING_UP, at.deleting().deleted(), at.deleting().expected(), message);
    }
}
