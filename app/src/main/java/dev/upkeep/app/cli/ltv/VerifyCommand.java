package dev.upkeep.app.cli.ltv;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.lifetimevalue.LifetimeValue;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Compare the totals with a full recount, and list the customers that differ.")
final class VerifyCommand implements Action {
    @Option(names = "--repair", description = "If any differ, count every invoice again.")
    private boolean repair;

    @Override
    public Exit run(Session session) {
        LifetimeValue feature = session.upkeep().lifetimeValue();
        AtomicLong found = new AtomicLong();
        session.rows(
                List.of("user_id", "currency", "total", "actual_total", "invoices", "actual_invoices", "problem"),
                rows -> feature.verify(row -> {
                    found.incrementAndGet();
                    rows.row(
                            row.user(),
                            row.currency(),
                            row.total(),
                            row.actualTotal(),
                            row.invoices(),
                            row.actualInvoices(),
                            row.problem());
                }));
        if (found.get() == 0) {
            session.say("Every total matches a full recount.");
            return Exit.DONE;
        }
        if (!repair) {
            session.say("Differences: " + found + ". `upkeep ltv verify --repair` mends them.");
            return Exit.FAILED;
        }
        feature.requestRecount();
        return session.runJob(feature.snapshot());
    }
}
