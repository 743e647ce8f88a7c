package dev.upkeep.app.cli;

import dev.upkeep.access.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "grant",
        description = "Give an existing PostgreSQL role access to Upkeep, in place of any that it had.")
final class GrantCommand implements Action {
    @Parameters(
            index = "0",
            paramLabel = "LEVEL",
            description = "viewer reads the screens; admin also runs jobs and changes settings.")
    private Level level;

    @Parameters(index = "1", paramLabel = "ROLE", description = "The role, as the catalog spells it.")
    private String role;

    @Override
    public Exit run(Session session) {
        session.upkeep().grants().grant(level, role);
        session.say("Granted " + level.label() + " to " + role + ".");
        return Exit.DONE;
    }
}
