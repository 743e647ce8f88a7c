package dev.upkeep.app.cli.calendar;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.contributions.ContributionCalendar;
import picocli.CommandLine.Command;

@Command(name = "export", description = "Print every user's days above zero.")
final class ExportCommand implements Action {
    @Override
    public Exit run(Session session) {
        session.rows(ContributionCalendar.COLUMNS, session.upkeep().calendar()::export);
        return Exit.DONE;
    }
}
