package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.Alerts;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.pruning.DryRun;
import java.nio.file.Files;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "prune",
        description = {
            "Delete expired alerts in short batches, then recount every user.",
            "A retention given here is stored once you agree. Other options hold for this run only."
        })
final class PruneCommand implements Action {
    @Mixin
    private SettingOptions options = new SettingOptions();

    @Option(names = "--dry-run", description = "Say what would be deleted, and change nothing.")
    private boolean dryRun;

    @Mixin
    private Confirmation confirmation = new Confirmation();

    @Override
    public Exit run(Session session) {
        AlertPruning pruning = session.upkeep().alerts().pruning();
        AlertSettings stored = pruning.settings();
        AlertSettings settings = options.over(stored);
        if (dryRun) {
            DryRun found = pruning.preview(settings).dryRun();
            DryRunReport.print(session, found);
            session.say(String.format(
                    Locale.ROOT,
                    "Keeping %s would delete %,d alerts. Nothing was changed.",
                    settings.retention().describe(),
                    found.rows()));
            return Exit.DONE;
        }
        if (settings.retention().keepsAll() && stored.retention().keepsAll()) {
            session.say("No retention is set, so nothing was deleted; give --viewed-days or --unviewed-days.");
            return Exit.DONE;
        }
        if (!settings.retention().equals(stored.retention())) {
            session.say("This prune stores a new retention: keep "
                    + settings.retention().describe() + ".");
        }
        Run run =
                confirmation.isGiven() ? pruning.start(settings) : pruning.start(confirmed(session, pruning, settings));
        Exit exit = session.follow(run);
        Jobs.checkpoint(Alerts.prune(), run)
                .archiveFolder(run.id())
                .filter(Files::isDirectory)
                .ifPresent(folder -> session.say("The archive is in " + folder));
        if (exit != Exit.DONE && session.upkeep().alerts().totals().isRecountDue()) {
            session.say("Some totals wait for a recount: a worker makes it, or `upkeep alerts verify --repair`.");
        }
        return exit;
    }

    private AlertPruning.Preview confirmed(Session session, AlertPruning pruning, AlertSettings settings) {
        AlertPruning.Preview preview = pruning.preview(settings);
        DryRunReport.warn(session, preview.dryRun());
        confirmation.require(
                session,
                String.format(
                        Locale.ROOT,
                        "Delete %,d alerts, keeping %s?",
                        preview.dryRun().rows(),
                        settings.retention().describe()));
        return preview;
    }
}
