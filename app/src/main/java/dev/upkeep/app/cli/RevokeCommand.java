package dev.upkeep.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "revoke", description = "Take back what Upkeep granted to a role, and nothing that it had before.")
final class RevokeCommand implements Action {
    @Parameters(paramLabel = "ROLE", description = "The role, as the catalog spells it.")
    private String role;

    @Override
    public Exit run(Session session) {
        session.upkeep().grants().revoke(role);
        session.say("Revoked the access of " + role + ".");
        return Exit.DONE;
    }
}
