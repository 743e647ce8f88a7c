package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.AlertTotals;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "totals", description = "List the users who have unviewed alerts, as last counted.")
final class TotalsCommand implements Action {
    @Override
    public Exit run(Session session) {
        AlertTotals totals = session.upkeep().alerts().totals();
        totals.storedAsOf().ifPresent(at -> session.say("As counted at " + at.truncatedTo(ChronoUnit.SECONDS) + "."));
        session.rows(
                List.of("user_id", "unviewed"), rows -> totals.forEach((user, unviewed) -> rows.row(user, unviewed)));
        return Exit.DONE;
    }
}
