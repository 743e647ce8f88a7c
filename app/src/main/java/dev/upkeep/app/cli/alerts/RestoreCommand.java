package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.Alerts;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.pruning.Archive;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Put archived alerts back. Those whose id is in the table are left alone.")
final class RestoreCommand implements Action {
    @Parameters(paramLabel = "PATH", description = "A batch's file, a run's folder, or the folder of all runs.")
    private Path path = Path.of("");

    @Mixin
    private Confirmation confirmation = new Confirmation();

    @Override
    public Exit run(Session session) {
        int files = new Archive(path).files().size();
        confirmation.require(session, "Put back the alerts of " + files + " archived batches?");
        Alerts alerts = session.upkeep().alerts();
        Archive.Restored restored = alerts.pruning().restore(path);
        session.say(String.format(
                Locale.ROOT,
                "Restored %,d alerts; %,d were already there.",
                restored.inserted(),
                restored.read() - restored.inserted()));
        if (alerts.backlog().expired() > 0) {
            session.say("The next prune deletes expired alerts again; to keep them, see `upkeep alerts settings`.");
        }
        return session.follow(alerts.totals().repair());
    }
}
