package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "settings", description = "Show or store the retention and limits that prunes use. Deletes nothing.")
final class SettingsCommand implements Action {
    @Mixin
    private SettingOptions options = new SettingOptions();

    @Mixin
    private Confirmation confirmation = new Confirmation();

    @Override
    public Exit run(Session session) {
        AlertPruning pruning = session.upkeep().alerts().pruning();
        AlertSettings stored = pruning.settings();
        AlertSettings settings = options.over(stored);
        if (!settings.retention().equals(stored.retention())) {
            confirmation.require(
                    session,
                    "Keep " + settings.retention().describe()
                            + "? Older alerts stop counting towards badges, and the next prune deletes them.");
        }
        if (!settings.equals(stored)) {
            pruning.save(settings);
        }
        session.rows(List.of("setting", "value"), rows -> {
            rows.row("viewed-days", settings.retention().viewedDays());
            rows.row("unviewed-days", settings.retention().unviewedDays());
            rows.row("batch-millis", settings.limits().batchMillis());
            rows.row("max-rows-per-second", settings.limits().rowsPerSecond());
            rows.row("max-replica-lag", settings.limits().replicaLagSeconds());
            rows.row("time-budget", settings.limits().budgetSeconds());
            rows.row("archive", settings.archiveFolder());
        });
        return Exit.DONE;
    }
}
