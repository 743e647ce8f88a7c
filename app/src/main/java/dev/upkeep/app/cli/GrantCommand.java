package dev.upkeep.app.cli;

import dev.upkeep.access.Level;
import dev.upkeep.database.BadInputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grant",
        description = "Give an existing PostgreSQL role access to Upkeep, in place of any that it had.")
final class GrantCommand implements Action {
    @Parameters(
            index = "0",
            paramLabel = "LEVEL",
            description = "viewer reads the screens; admin also runs jobs and changes settings;"
                    + " reporter reads only the warehouse's reports, for some tenants.")
    private Level level;

    @Parameters(index = "1", paramLabel = "ROLE", description = "The role, as the catalog spells it.")
    private String role;

    @Option(names = "--tenant", paramLabel = "T", arity = "1..*", description = "All of a reporter's tenants.")
    private List<String> tenants = new ArrayList<>();

    @Override
    public Exit run(Session session) {
        if ((level == Level.REPORTER) == tenants.isEmpty()) {
            throw new BadInputException("A reporter, and only a reporter, is granted tenants with --tenant.");
        }
        if (level == Level.REPORTER) {
            session.upkeep().grants().grantReporter(role, tenants);
            session.say(
                    "Granted reporter to " + role + ", for exactly these tenants: " + String.join(", ", tenants) + ".");
            return Exit.DONE;
        }
        session.upkeep().grants().grant(level, role);
        session.say("Granted " + level.label() + " to " + role + ".");
        return Exit.DONE;
    }
}
