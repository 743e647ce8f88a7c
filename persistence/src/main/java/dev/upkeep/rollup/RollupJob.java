package dev.upkeep.rollup;

import static dev.upkeep.schema.generated.Tables.CURSORS;

import dev.upkeep.capture.Triggers;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.RollupCheckpoint.Phase;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * The job that brings a ledger up to date with invoices or events.
 *
 * @param longestWait how long it waits for open writers before it goes on without them
 */
public record RollupJob(String name, String title, Section section, Ledger ledger, Duration longestWait)
        implements Job<RollupCheckpoint> {
    public static final Duration USUAL_WAIT = Duration.ofSeconds(5);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(25);

    @Override
    public Class<RollupCheckpoint> checkpointType() {
        return RollupCheckpoint.class;
    }

    @Override
    public RollupCheckpoint initial(DSLContext sql) {
        return RollupCheckpoint.START;
    }

    @Override
    public boolean isUnattended() {
        return true;
    }

    /** The cursor keeps what is done. A new fence takes in what was committed in the meantime. */
    @Override
    public RollupCheckpoint resumed(RollupCheckpoint checkpoint) {
        return checkpoint.in(Phase.FENCE);
    }

    @Override
    public Step<RollupCheckpoint> step(DSLContext tx, long runId, RollupCheckpoint at) {
        Sources sources = MappedDatabase.verified(tx, Section.USERS, section);
        Feed feed = new Feed(sources, section);
        Instant position = CursorState.lock(tx, section).position();
        if (section == Section.EVENTS && position != null) {
            Fence.publish(tx, "events_settled", position);
        }
        boolean attachedAnew = CursorState.row(tx, section).getGeneration() != feed.mapped.generation();
        return switch (attachedAnew ? Phase.FENCE : at.phase()) {
            case FENCE -> fence(tx, sources, feed, at);
            case WAIT -> await(tx, sources, feed, at, position);
            case FOLD -> fold(tx, sources, feed, at, position);
            case SETTLE -> settle(tx, sources, at);
        };
    }

    private Step<RollupCheckpoint> fence(DSLContext tx, Sources sources, Feed feed, RollupCheckpoint at) {
        new Triggers(tx, sources).requireWorking(section);
        Instant now = DatabaseClock.now(tx);
        new Basis(tx, feed).renew(sources, ledger);
        new Fence(tx, feed).raise(feed.time.keyOf(now));
        return new Step.Continue<>(
                at.fenced(now, CursorState.read(tx, section).position()), progress(at, "Starting", ""));
    }

    private Step<RollupCheckpoint> await(
            DSLContext tx, Sources sources, Feed feed, RollupCheckpoint at, @Nullable Instant position) {
        String writers = new Fence(tx, feed)
                .openWriters().stream().map(Fence.Writer::describe).distinct().collect(Collectors.joining(", "));
        if (!writers.isEmpty()
                && DatabaseClock.now(tx)
                        .isBefore(Objects.requireNonNull(at.began()).plus(longestWait))) {
            return new Step.Continue<>(
                    at, progress(at, "Waiting for writers", "Waiting for " + writers + "."), LOOK_AGAIN);
        }
        Instant safe = CursorState.row(tx, section).getSafeFence();
        if (safe == null) {
            return heldUp(at, writers);
        }
        RollupCheckpoint aimed = at.aimed(safe, new Fold(tx, sources, feed, ledger, position).estimate(safe), writers);
        return new Step.Continue<>(aimed, progress(aimed, adding(), ""));
    }

    private Step<RollupCheckpoint> fold(
            DSLContext tx, Sources sources, Feed feed, RollupCheckpoint at, @Nullable Instant position) {
        Optional<Progress> preparing = ledger.prepare(tx, sources);
        if (preparing.isPresent()) {
            return new Step.Continue<>(at, preparing.get());
        }
        Instant target = Objects.requireNonNull(at.to());
        Instant horizon = feed.time.keyOf(Objects.requireNonNull(at.began()));
        Instant lendAfter = at.waitedFor().isEmpty() && horizon.isAfter(target) ? horizon : target;
        Database.setLocal(tx, "work_mem", "256MB");
        Fold.Outcome outcome = new Fold(tx, sources, feed, ledger, position).step(target, lendAfter);
        RollupCheckpoint next = at.plus(outcome);
        if (outcome.last() && !outcome.complete() && !at.waitedFor().isEmpty()) {
            return heldUp(next, at.waitedFor());
        }
        // Too many rows to lend, with no writer in the way, have arrived since the fence rose: raise it again.
        Phase phase = !outcome.last() ? Phase.FOLD : outcome.complete() ? Phase.SETTLE : Phase.FENCE;
        return new Step.Continue<>(next.in(phase), progress(next, outcome.last() ? "Finishing" : adding(), ""));
    }

    private Step<RollupCheckpoint> settle(DSLContext tx, Sources sources, RollupCheckpoint at) {
        Optional<Progress> settling = ledger.settle(tx, sources);
        if (settling.isPresent()) {
            return new Step.Continue<>(at, settling.get());
        }
        tx.update(CURSORS)
                .set(CURSORS.COMPLETE_AS_OF, at.began())
                .where(CURSORS.SECTION.eq(section.label()))
                .execute();
        String summary = String.format(
                Locale.ROOT, "Added %,d %s and %,d corrections.", at.rows(), section.label(), at.corrections());
        String waited = at.waitedFor().isEmpty()
                ? ""
                : " Stopped waiting for " + at.waitedFor() + ", whose open transaction counts once it commits.";
        return new Step.Done<>(at, new Progress("Done", at.rows(), at.rows(), summary + waited));
    }

    private Step<RollupCheckpoint> heldUp(RollupCheckpoint at, String writers) {
        return new Step.Stop<>(
                at,
                progress(
                        at,
                        "Waiting for writers",
                        "Counted what is safe; " + writers + " still has a transaction open on the " + section.label()
                                + ". Run it again when that ends."));
    }

    private String adding() {
        return "Adding " + section.label();
    }

    private static Progress progress(RollupCheckpoint at, String phase, String message) {
        return new Progress(phase, at.rows(), Math.max(at.rows(), at.expected()), message);
    }
}
