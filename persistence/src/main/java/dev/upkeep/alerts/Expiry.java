package dev.upkeep.alerts;

import dev.upkeep.database.DatabaseClock;
import dev.upkeep.mapping.AlertSource;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.pruning.Pass;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Which alerts have expired at one moment. An alert without the time that would decide it never expires. */
record Expiry(AlertSource alerts, Retention retention, Instant asOf) {
    /** By the stored retention and the database's clock. */
    static Expiry now(DSLContext sql, Sources sources) {
        return new Expiry(sources.alerts(), new StoredSettings(sql).read().retention(), DatabaseClock.now(sql));
    }

    Expiry at(Instant moment) {
        return new Expiry(alerts, retention, moment);
    }

    /** A pass for each retention that is set. */
    List<Pass> passes() {
        List<Pass> passes = new ArrayList<>();
        if (retention.viewedDays() > 0) {
            passes.add(pass(PruneAlerts.VIEWED, alerts.viewedAt(), viewedLongAgo()));
        }
        if (retention.unviewedDays() > 0) {
            passes.add(
                    pass(PruneAlerts.UNVIEWED, alerts.createdAt(), isUnviewed().and(createdLongAgo())));
        }
        return passes;
    }

    Condition isUnexpired() {
        return untrue(viewedLongAgo().or(isUnviewed().and(createdLongAgo())));
    }

    /** Unviewed and unexpired: what a total counts. */
    Condition counts() {
        return isUnviewed().and(untrue(createdLongAgo()));
    }

    private Condition isUnviewed() {
        return alerts.viewedAt().key().isNull();
    }

    private Condition viewedLongAgo() {
        return olderThan(alerts.viewedAt(), retention.viewedDays());
    }

    private Condition createdLongAgo() {
        return olderThan(alerts.createdAt(), retention.unviewedDays());
    }

    private Condition olderThan(TimeColumn time, int days) {
        return days == 0 ? DSL.falseCondition() : time.isBefore(asOf.minus(Duration.ofDays(days)));
    }

    private Pass pass(String name, TimeColumn time, Condition expired) {
        return new Pass(name, alerts.mapped(), time, expired, alerts.id(), alerts.userId(), alerts.summary());
    }

    private static Condition untrue(Condition condition) {
        return DSL.condition("{0} is not true", DSL.field(condition));
    }
}
