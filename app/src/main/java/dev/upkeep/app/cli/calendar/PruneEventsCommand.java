package dev.upkeep.app.cli.calendar;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.app.cli.alerts.DryRunReport;
import dev.upkeep.app.cli.alerts.LimitOptions;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.EventPruning;
import dev.upkeep.contributions.EventRetention;
import dev.upkeep.database.BadInputException;
import dev.upkeep.pruning.PruneLimits;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "prune-events",
        description = {
            "Roll up, then delete old events in short batches. The calendar keeps their counts.",
            "The retention is stored once you agree. Other options hold for this run only."
        })
final class PruneEventsCommand implements Action {
    @Option(
            names = "--older-than-days",
            required = true,
            paramLabel = "N",
            description = "For how many days events are kept.")
    private int days;

    @Option(names = "--all-kinds", description = "Also delete the old events that the calendar never counts.")
    private boolean allKinds;

    @Option(names = "--dry-run", description = "Say what would be deleted, and change nothing.")
    private boolean dryRun;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Mixin
    private Confirmation confirmation = new Confirmation();

    @Override
    public Exit run(Session session) {
        if (days < 1 || days > EventRetention.MOST_DAYS) {
            throw new BadInputException("--older-than-days must be from 1 to 36,500, not " + days + ".");
        }
        EventPruning pruning = session.upkeep().eventPruning();
        EventPruning.Preview preview =
                pruning.preview(new EventRetention(days, allKinds), limits.over(PruneLimits.DEFAULT));
        String doomed = String.format(
                Locale.ROOT, "%,d events older than %,d days", preview.dryRun().rows(), days);
        if (dryRun) {
            DryRunReport.print(session, preview.dryRun());
            session.say("A prune would delete " + doomed + " and keep their counts. Nothing was changed.");
            return Exit.DONE;
        }
        DryRunReport.warn(session, preview.dryRun());
        confirmation.require(session, "Delete " + doomed + "? The calendar keeps their counts.");
        do {
            Exit rolledUp = session.runJob(ContributionCalendar.ROLLUP);
            if (rolledUp != Exit.DONE) {
                return rolledUp;
            }
        } while (pruning.needsRollup(preview));
        return session.follow(pruning.start(preview));
    }
}
