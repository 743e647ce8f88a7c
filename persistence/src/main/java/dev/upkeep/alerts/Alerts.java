package dev.upkeep.alerts;

import dev.upkeep.database.Database;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.mapping.AlertSource;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Sources;
import java.util.List;

/** Everything about alerts on one database. */
public final class Alerts {
    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;

    public Alerts(Database database, MappedDatabase mapped, Jobs jobs) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
    }

    /** The prune and the recount. */
    public static List<Job<?>> jobs() {
        return List.of(new PruneAlerts(), new RecountAlerts());
    }

    public static PruneAlerts prune() {
        return new PruneAlerts();
    }

    public AlertPruning pruning() {
        return new AlertPruning(database, mapped, jobs);
    }

    public AlertTotals totals() {
        return new AlertTotals(database, mapped, jobs);
    }

    public UserAlerts ofUsers() {
        return new UserAlerts(database, mapped);
    }

    public AlertBacklog backlog() {
        Sources sources = mapped.sources();
        return database.consistentRead(tx -> AlertBacklog.read(tx, sources));
    }

    public AlertAges ages() {
        AlertSource alerts = mapped.sources().alerts();
        return database.consistentRead(tx -> AlertAges.read(tx, alerts));
    }
}
