package dev.upkeep.app.cli.ltv;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import picocli.CommandLine.Command;

@Command(name = "snapshot", description = "Add new and changed invoices to the totals.")
final class SnapshotCommand implements Action {
    @Override
    public Exit run(Session session) {
        return session.runJob(session.upkeep().lifetimeValue().snapshot());
    }
}
