package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.AlertTotals;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.mapping.MappingKey;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Count every user's unviewed alerts, and list the totals and badges that differ.")
final class VerifyCommand implements Action {
    @Option(names = "--repair", description = "Write the right totals and badges. Asks first if a badge is mapped.")
    private boolean repair;

    @Mixin
    private Confirmation confirmation;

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
        if (session.upkeep()
                .mapped()
                .sources()
                .mapping()
                .find(MappingKey.USERS_UNVIEWED_ALERTS)
                .isPresent()) {
            confirmation.require(
                    session, "Recount every user, and write the badges that are wrong to the application's table?");
        }
        Exit exit = session.follow(totals.repair());
        return exit == Exit.DONE && totals.isRecountDue() ? Exit.STOPPED : exit;
    }
}
