package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportFilter;
import dev.upkeep.warehouse.reports.Reports;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Print a report as of the last sync, for the tenants that the role may see.")
final class ReportCommand implements Action {
    @Parameters(paramLabel = "REPORT", description = "revenue, cohorts or active-users.")
    private String name;

    @Option(names = "--tenant", paramLabel = "T", arity = "1..*", description = "Only these tenants.")
    private List<String> tenants = new ArrayList<>();

    @Option(names = "--currency", paramLabel = "C", description = "Only this currency's revenue.")
    private @Nullable String currency;

    @Option(names = "--from", paramLabel = "MONTH", description = "The first month or cohort, as YYYY-MM.")
    private @Nullable YearMonth from;

    @Option(names = "--to", paramLabel = "MONTH", description = "The last month or cohort.")
    private @Nullable YearMonth to;

    @Override
    public Exit run(Session session) {
        Report report = Choice.of("report", name, List.of(Report.values()), Report::label);
        ReportFilter filter = new ReportFilter(tenants, currency, from, to);
        Reports reports = session.upkeep().warehouse().reports();
        List<String> withheld = reports.require(filter).withheld(tenants);
        session.rows(report.columns(), rows -> reports.export(report, filter, rows));
        if (!withheld.isEmpty()) {
            session.say("Left out, since this role has no grant for them: " + String.join(", ", withheld) + ".");
        }
        return Exit.DONE;
    }
}
