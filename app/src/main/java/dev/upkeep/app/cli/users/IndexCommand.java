package dev.upkeep.app.cli.users;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import picocli.CommandLine.Command;

@Command(name = "index", description = "Bring the search index up to date with new, renamed and deleted users.")
final class IndexCommand implements Action {
    @Override
    public Exit run(Session session) {
        return session.runJob(session.upkeep().users().indexJob());
    }
}
