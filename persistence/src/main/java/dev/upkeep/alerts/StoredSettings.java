package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_SETTINGS;

import dev.upkeep.mapping.AlertSource;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.schema.generated.tables.records.AlertSettingsRecord;
import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;

/** The statements on the one row of settings. */
final class StoredSettings {
    private final DSLContext sql;

    StoredSettings(DSLContext sql) {
        this.sql = sql;
    }

    AlertSettings read() {
        AlertSettingsRecord row = sql.fetchSingle(ALERT_SETTINGS);
        return new AlertSettings(
                new Retention(row.getViewedDays(), row.getUnviewedDays()),
                new PruneLimits(
                        row.getBatchMillis(),
                        row.getRowsPerSecond(),
                        row.getReplicaLagSeconds(),
                        row.getBudgetSeconds()),
                row.getArchiveFolder());
    }

    void write(AlertSettings settings) {
        sql.update(ALERT_SETTINGS)
                .set(ALERT_SETTINGS.VIEWED_DAYS, settings.retention().viewedDays())
                .set(ALERT_SETTINGS.UNVIEWED_DAYS, settings.retention().unviewedDays())
                .set(ALERT_SETTINGS.BATCH_MILLIS, settings.limits().batchMillis())
                .set(ALERT_SETTINGS.ROWS_PER_SECOND, settings.limits().rowsPerSecond())
                .set(ALERT_SETTINGS.REPLICA_LAG_SECONDS, settings.limits().replicaLagSeconds())
                .set(ALERT_SETTINGS.BUDGET_SECONDS, settings.limits().budgetSeconds())
                .set(ALERT_SETTINGS.ARCHIVE_FOLDER, settings.archiveFolder())
                .execute();
    }

    /** Empty when the table that is mapped now has never been counted. */
    Optional<Instant> countedAt(AlertSource alerts) {
        return sql.select(ALERT_SETTINGS.COUNTED_AT)
                .from(ALERT_SETTINGS)
                .where(ALERT_SETTINGS.COUNTED_GENERATION.eq(alerts.mapped().generation()))
                .fetchOptional(ALERT_SETTINGS.COUNTED_AT);
    }

    void noteCount(Expiry expiry) {
        sql.update(ALERT_SETTINGS)
                .set(ALERT_SETTINGS.COUNTED_AT, expiry.asOf())
                .set(ALERT_SETTINGS.COUNTED_GENERATION, expiry.alerts().mapped().generation())
                .execute();
    }
}
