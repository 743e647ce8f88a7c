package dev.upkeep.app.cli.calendar;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.contributions.CalendarCheck;
import dev.upkeep.contributions.ContributionCalendar;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "List the days that are lower than the remaining events show.")
final class VerifyCommand implements Action {
    @Option(names = "--repair", description = "Raise them. Pruned history and direct counts stay as they are.")
    private boolean repair;

    @Override
    public Exit run(Session session) {
        CalendarCheck check = session.upkeep().calendarCheck();
        AtomicReference<CalendarCheck.Findings> found = new AtomicReference<>();
        session.rows(CalendarCheck.COLUMNS, rows -> found.set(check.verify(rows)));
        // A reader that leaves in the middle of the list has seen low days, but their number is not known.
        CalendarCheck.Findings findings = found.get();
        if (findings != null) {
            session.say(findings.describe());
            if (findings.isClean()) {
                return Exit.DONE;
            }
        }
        if (!repair) {
            session.say("`upkeep calendar verify --repair` puts that right.");
            return Exit.FAILED;
        }
        check.requestRepair();
        return session.runJob(ContributionCalendar.ROLLUP);
    }
}
