package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.database.BadInputException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "refeed", description = "Send the rows of a range of days again, or load everything anew; then sync.")
final class RefeedCommand implements Action {
    @Option(names = "--from", paramLabel = "DAY", description = "The first day, as YYYY-MM-DD.")
    private @Nullable LocalDate from;

    @Option(names = "--to", paramLabel = "DAY", description = "The last day. Default: the first.")
    private @Nullable LocalDate to;

    @Option(names = "--all", description = "Empty the models and load them again.")
    private boolean all;

    @Override
    public Exit run(Session session) {
        if (all && from == null && to == null) {
            return session.follow(session.upkeep().warehouse().reload());
        }
        if (all || from == null) {
            throw new BadInputException("Give either --from DAY [--to DAY] or --all.");
        }
        return session.follow(session.upkeep().warehouse().refeed(from, to == null ? from : to));
    }
}
