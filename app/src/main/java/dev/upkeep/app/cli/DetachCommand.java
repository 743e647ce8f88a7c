package dev.upkeep.app.cli;

import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.detach.Detachment;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "detach", description = "Remove all that Upkeep added to the database.")
final class DetachCommand implements Action {
    @Option(
            names = "--history",
            paramLabel = "FILE",
            description = "Where to save the calendar's history that no event backs. Default: in Upkeep's home folder.")
    private @Nullable Path history;

    @Mixin
    private Confirmation confirmation;

    @Override
    public Exit run(Session session) {
        Detachment detachment = session.upkeep().detachment();
        DatabaseAddress address = session.upkeep().database().address();
        detachment.check();
        confirmation.require(session, "Remove Upkeep's schema, triggers, grants and indexes from " + address + "?");
        detachment
                .detach(history == null ? detachment.historyFileIn(session.home()) : history)
                .ifPresent(saved -> session.say(String.format(
                        Locale.ROOT,
                        "Saved the calendar's history that no event backs to %s (rows: %,d).",
                        saved.file(),
                        saved.rows())));
        session.say("Detached from " + address + ".");
        return Exit.DONE;
    }
}
