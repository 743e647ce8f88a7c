package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "disconnect",
        description = "Stop following changes and withdraw the published reports. ClickHouse keeps its tables.")
final class DisconnectCommand implements Action {
    @Mixin
    private Confirmation confirmation;

    @Override
    public Exit run(Session session) {
        confirmation.require(session, "Withdraw the reports? Connecting again loads everything anew.");
        session.upkeep().warehouse().disconnect();
        session.say("Disconnected.");
        return Exit.DONE;
    }
}
