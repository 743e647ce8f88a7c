package dev.upkeep.app.cli;

import dev.upkeep.Upkeep;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "attach", description = "Attach Upkeep to the database, or replace its mapping.")
final class AttachCommand implements Action {
    @Option(names = "--mapping", required = true, paramLabel = "FILE", description = "The mapping, in TOML.")
    private Path file;

    @Option(names = "--print-sql", description = "Print the SQL that attaching would run, and change nothing.")
    private boolean printSql;

    @Mixin
    private Confirmation confirmation;

    @Override
    public Exit run(Session session) {
        Mapping mapping = MappingFile.read(file);
        Upkeep upkeep = session.upkeep();
        // Writing the script checks the mapping, so that nobody is asked to confirm a wrong one.
        String script = upkeep.attachment().script(mapping);
        if (printSql) {
            session.print(script.stripTrailing());
            return Exit.DONE;
        }
        upkeep.unbackedHistory().recountNotice(mapping).ifPresent(session::say);
        confirmation.require(
                session,
                "Add the schema upkeep, and triggers on the mapped tables, to "
                        + upkeep.database().address() + "?");
        upkeep.attachment().attach(mapping);
        session.say("Attached to " + upkeep.database().address() + ". `upkeep doctor` checks indexes and privileges.");
        return Exit.DONE;
    }
}
