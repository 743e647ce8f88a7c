package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.AlertTotals;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Count every user's unviewed alerts, and list the totals and badges that differ.")
final class VerifyCommand implements Action {
    @Option(names = "--repair", description = "Write the right totals and badges.")
    private boolean repair;

    @Option(
            names = {"-y", "--yes"},
            hidden = true,
            description = "Accepted for scripts; --repair is itself the consent.")
    boolean yes;

    @Override
    public Exit run(Session session) {
        AlertTotals totals = session.upkeep().alerts().totals();
        AtomicLong found = new AtomicLong();
        session.rows(
                List.of("user_id", "actual", "total", "badge"),
                rows -> totals.verify(wrong -> {
                    found.incrementAndGet();
                    rows.row(wrong.user(), wrong.unviewed(), wrong.total(), wrong.badge());
                }));
        if (found.get() == 0) {
            session.say("Every total and badge matches a full recount.");
            return Exit.DONE;
        }
        if (!repair) {
            session.say("Users who differ: " + found + ". `upkeep alerts verify --repair` mends them.");
            return Exit.FAILED;
        }
        Exit exit = session.follow(totals.repair());
        return exit == Exit.DONE && totals.isRecountDue() ? Exit.STOPPED : exit;
    }
}
