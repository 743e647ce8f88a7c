package dev.upkeep.app.cli.calendar;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.contributions.ContributionCalendar;
import picocli.CommandLine.Command;

@Command(name = "rollup", description = "Count the events since the last rollup.")
final class RollupCommand implements Action {
    @Override
    public Exit run(Session session) {
        return session.runJob(ContributionCalendar.ROLLUP);
    }
}
