package dev.upkeep.status;

import static dev.upkeep.schema.generated.Tables.REPORT_STATE;

import dev.upkeep.alerts.AlertBacklog;
import dev.upkeep.capture.Triggers;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Run;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.Feed;
import dev.upkeep.users.IndexGauge;
import dev.upkeep.warehouse.Warehouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;

/** Measures each feature. No statement reads more than {@link #LIMIT} rows of a backlog. */
final class Gauges {
    static final int LIMIT = 100_000;

    private final DSLContext sql;
    private final Sources sources;

    Gauges(DSLContext sql, Sources sources) {
        this.sql = sql;
        this.sources = sources;
    }

    boolean isSetUp(Feature feature) {
        return feature != Feature.WAREHOUSE || WarehouseLink.find(sql).isPresent();
    }

    /** The main job's last success stands in for a feature that keeps no such time of its own. */
    Optional<Instant> freshAsOf(Feature feature, Optional<Run> lastSuccess) {
        return switch (feature) {
            case LIFETIME_VALUE, CALENDAR ->
                Optional.ofNullable(CursorState.read(sql, feature.section()).completeAsOf());
            case USERS -> new IndexGauge(sql, sources.users()).completeAsOf();
            case WAREHOUSE -> sql.select(REPORT_STATE.AS_OF).from(REPORT_STATE).fetchOptional(REPORT_STATE.AS_OF);
            case ALERTS -> lastSuccess.map(Run::startedAt);
        };
    }

    Backlog backlog(Feature feature) {
        return switch (feature) {
            case LIFETIME_VALUE, CALENDAR ->
                counted(rollupBacklog(feature.section()), feature.section().label());
            case USERS -> indexBacklog();
            case ALERTS -> counted(AlertBacklog.read(sql, sources).expired(), "expired alerts");
            case WAREHOUSE -> counted(Warehouse.waiting(sql, sources), "changes");
        };
    }

    /** What keeps the feature's jobs from reading its table, if anything does. */
    Optional<String> fault(Feature feature) {
        Section section = feature.section();
        try {
            Sources verified = MappedDatabase.verified(sql, section);
            if (Triggers.CAPTURED.contains(section)) {
                new Triggers(sql, verified).requireWorking(section);
            }
            return Optional.empty();
        } catch (UpkeepException fault) {
            return Optional.of(SqlFailure.describe(fault));
        }
    }

    private Backlog indexBacklog() {
        IndexGauge index = new IndexGauge(sql, sources.users());
        return index.isRebuilding() ? counted(index.unread(LIMIT), "users") : counted(index.changes(LIMIT), "changes");
    }

    private long rollupBacklog(Section section) {
        return new Feed(sources, section)
                .backlog(sql, CursorState.read(sql, section).position(), LIMIT);
    }

    private static Backlog counted(long count, String unit) {
        return new Backlog(Math.min(count, LIMIT), count >= LIMIT, unit);
    }
}
