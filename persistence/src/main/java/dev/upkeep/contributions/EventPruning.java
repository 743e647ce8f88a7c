package dev.upkeep.contributions;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.pruning.DryRun;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.pruning.PruneState;
import dev.upkeep.pruning.Superseding;
import java.time.Instant;
import java.util.List;
import org.jooq.impl.DSL;

/** Sets the retention of events, and previews and starts their prune. */
public final class EventPruning {
    public static final Job<EventPruneCheckpoint> JOB = new PruneEvents();

    /** The phases of a run, in order. */
    public static final List<String> PHASES = List.of(PruneEvents.ROLLING_UP, EventRetention.PASS);

    /** A dry run, and the prune that it describes. */
    public record Preview(EventPruneCheckpoint prune, DryRun dryRun) {}

    private final Database database;
    private final Jobs jobs;

    public EventPruning(Database database, Jobs jobs) {
        this.database = database;
        this.jobs = jobs;
    }

    public EventRetention retention() {
        return EventRetention.read(database.sql());
    }

    /** Stores the retention that scheduled prunes use, and cancels a prune under any other. It deletes nothing. */
    public void save(EventRetention retention) {
        new Superseding<>(jobs, JOB).cancelUnless(other -> other.retention().equals(retention));
        database.transaction(tx -> {
            SchemaVersion.requireWritable(tx);
            if (!EventRetention.read(tx).equals(retention)) {
                retention.store(tx);
                AuditLog.write(
                        tx,
                        "configured",
                        "events",
                        retention.keepsAll() ? "keep for ever" : "keep for " + retention.days() + " days");
            }
        });
    }

    /** What a prune would delete once the rollup that it begins with has ended. It changes nothing. */
    public Preview preview(EventRetention retention, PruneLimits limits) {
        return database.consistentRead(tx -> {
            EventSource events = MappedDatabase.verified(tx, Section.EVENTS).events();
            Instant now = DatabaseClock.now(tx);
            DryRun dryRun = DryRun.of(tx, List.of(retention.expiredAt(now, events, DSL.noCondition())));
            PruneState first = PruneState.start(limits, dryRun.rows());
            return new Preview(
                    new EventPruneCheckpoint(retention, now, events.mapped().generation(), false, first), dryRun);
        });
    }

    /** Whether the prune would first have to wait for a rollup, which a caller that is no worker must run itself. */
    public boolean needsRollup(Preview preview) {
        return database.consistentRead(tx -> CountedEvents.since(
                        tx, MappedDatabase.verified(tx), preview.prune().asOf())
                .isEmpty());
    }

    /** Stores the retention and queues the prune. An unfinished one on the same terms is resumed, any other cancelled. */
    public Run start(Preview preview) {
        EventPruneCheckpoint wanted = preview.prune();
        new Superseding<>(jobs, JOB).cancelUnless(wanted::hasSameTerms);
        save(wanted.retention());
        Run run = jobs.startFrom(JOB, wanted);
        if (!wanted.hasSameTerms(Jobs.checkpoint(JOB, run))) {
            throw new UpkeepException("Another prune (run " + run.id() + ") has just started; try again when it ends.");
        }
        return run;
    }
}
