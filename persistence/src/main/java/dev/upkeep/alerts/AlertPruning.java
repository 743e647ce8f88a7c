package dev.upkeep.alerts;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.mapping.AlertSource;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.pruning.Archive;
import dev.upkeep.pruning.DryRun;
import dev.upkeep.pruning.Superseding;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Sets the retention, and previews, starts and undoes prunes. */
public final class AlertPruning {

    /** A dry run, and what it was made with. */
    public record Preview(AlertSettings settings, Instant asOf, long generation, DryRun dryRun) {}

    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;
    private final PruneAlerts job = new PruneAlerts();

    AlertPruning(Database database, MappedDatabase mapped, Jobs jobs) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
    }

    public AlertSettings settings() {
        mapped.sources().alerts();
        return new StoredSettings(database.sql()).read();
    }

    /**
     * Stores the settings that scheduled prunes use. A new retention hides alerts from reads and totals at once, and
     * cancels a prune that began under the old one. It deletes nothing.
     */
    public void save(AlertSettings settings) {
        requireFolder(settings);
        new Superseding<>(jobs, job)
                .cancelUnless(checkpoint -> checkpoint.settings().retention().equals(settings.retention()));
        store(stored -> settings);
    }

    /** Changes nothing. */
    public Preview preview(AlertSettings settings) {
        requireFolder(settings);
        return database.consistentRead(tx -> {
            AlertSource alerts = MappedDatabase.verified(tx, Section.ALERTS).alerts();
            Expiry expiry = new Expiry(alerts, settings.retention(), DatabaseClock.now(tx));
            return new Preview(settings, expiry.asOf(), alerts.mapped().generation(), DryRun.of(tx, expiry.passes()));
        });
    }

    /** Queues the prune that was previewed, with the preview's own cutoffs. */
    public Run start(Preview preview) {
        return start(PruneCheckpoint.start(
                preview.settings(),
                preview.asOf(),
                preview.generation(),
                preview.dryRun().rows()));
    }

    /**
     * Stores the retention and queues a prune; the limits and the archive hold for this run only. An unfinished run
     * with the very same settings is resumed, and any other is cancelled.
     */
    public Run start(AlertSettings settings) {
        PruneCheckpoint now = database.transactionResult(job::initial);
        return start(PruneCheckpoint.start(settings, now.asOf(), now.generation(), 0));
    }

    /** Puts archived alerts back, and has everyone recounted. */
    public Archive.Restored restore(Path path) {
        SchemaVersion.requireWritable(database.sql());
        MappedTable table = database.transactionResult(tx -> MappedDatabase.verified(tx, Section.ALERTS))
                .table(Section.ALERTS);
        Archive archive = new Archive(path);
        archive.files();
        AuditLog.write(database.sql(), "restored", "alerts", path.toString());
        return archive.restore(
                database, table, table.column(MappingKey.ALERTS_ID), tx -> new PendingRecounts(tx).addEveryone());
    }

    private Run start(PruneCheckpoint wanted) {
        requireFolder(wanted.settings());
        Predicate<PruneCheckpoint> same =
                other -> other.settings().equals(wanted.settings()) && other.generation() == wanted.generation();
        new Superseding<>(jobs, job).cancelUnless(same);
        store(stored -> stored.with(wanted.settings().retention()));
        Run run = jobs.startFrom(job, wanted);
        if (!same.test(Jobs.checkpoint(job, run))) {
            throw new UpkeepException("Another prune (run " + run.id() + ") has just started; try again when it ends.");
        }
        return run;
    }

    private void store(UnaryOperator<AlertSettings> change) {
        database.transaction(tx -> {
            SchemaVersion.requireWritable(tx);
            AdvisoryLocks.lock(tx, "alert-settings");
            AlertSettings before = new StoredSettings(tx).read();
            AlertSettings after = change.apply(before);
            if (!after.equals(before)) {
                new StoredSettings(tx).write(after);
                AuditLog.write(
                        tx, "configured", "alerts", "keep " + after.retention().describe());
            }
            if (after.retention().unviewedDays() != before.retention().unviewedDays()) {
                new PendingRecounts(tx).addEveryone();
            }
        });
    }

    private static void requireFolder(AlertSettings settings) {
        if (!AlertSettings.isArchiveFolder(settings.archiveFolder())) {
            throw new BadInputException(
                    "The archive needs a full path, which " + settings.archiveFolder() + " is not.");
        }
    }
}
