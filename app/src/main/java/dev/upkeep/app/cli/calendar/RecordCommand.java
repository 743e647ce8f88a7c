package dev.upkeep.app.cli.calendar;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "record", description = "Add contributions to a user's day directly, without an event.")
final class RecordCommand implements Action {
    @Parameters(paramLabel = "USER", description = "The user's id.")
    private String user = "";

    @Option(
            names = "--at",
            paramLabel = "INSTANT",
            description = "When, with an offset: 2025-03-29T23:09:00+01:00. Default: now.")
    private @Nullable Instant at;

    @Option(names = "--count", paramLabel = "N", description = "How many. Default: 1.")
    private long count = 1;

    @Override
    public Exit run(Session session) {
        ContributionCalendar calendar = session.upkeep().calendar();
        UserId id = calendar.user(user);
        calendar.record(id, at, count);
        session.say(String.format(Locale.ROOT, "Recorded %,d for user %s.", count, id));
        return Exit.DONE;
    }
}
