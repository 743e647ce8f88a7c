package dev.upkeep.app.cli.calendar;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.contributions.Activity;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.Period;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Print a user's contributions on each day, by default of the last 12 months.")
final class ShowCommand implements Action {
    @Parameters(paramLabel = "USER", description = "The user's id.")
    private String user = "";

    @Option(
            names = "--from",
            paramLabel = "DAY",
            description = "The first day, as YYYY-MM-DD. Default: 12 months before the last.")
    private @Nullable LocalDate from;

    @Option(names = "--to", paramLabel = "DAY", description = "The last day. Default: today.")
    private @Nullable LocalDate to;

    @Override
    public Exit run(Session session) {
        ContributionCalendar calendar = session.upkeep().calendar();
        LocalDate last = to == null ? calendar.today() : to;
        Period period = from == null ? Period.twelveMonthsTo(last) : new Period(from, last);
        Activity activity = calendar.activity(calendar.user(user), period);
        session.rows(ContributionCalendar.DAY_COLUMNS, rows -> activity.write(period, rows));
        return Exit.DONE;
    }
}
