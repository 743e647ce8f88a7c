package dev.upkeep.app.cli.users;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.contributions.Activity;
import dev.upkeep.database.BadInputException;
import dev.upkeep.export.Format;
import dev.upkeep.mapping.Section;
import dev.upkeep.profile.Inbox;
import dev.upkeep.profile.Profile;
import dev.upkeep.profile.Profiles;
import dev.upkeep.profile.Spend;
import dev.upkeep.schema.UserId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Show a user's identity, spend and rank, invoices, activity and alerts.")
final class ShowCommand implements Action {
    @Parameters(paramLabel = "USER", description = "The user's id.")
    private String typed;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most invoices, and alerts, to print. Default: ${DEFAULT-VALUE}.")
    private int limit = 10;

    @Override
    public Exit run(Session session) {
        if (limit < 1 || limit > Profiles.MOST_LISTED) {
            throw new BadInputException("The limit must be from 1 to " + Profiles.MOST_LISTED + ", not " + limit + ".");
        }
        UserId user = session.upkeep().users().require(typed);
        Profiles profiles = session.upkeep().profiles();
        Profile profile = profiles.find(user)
                .orElseThrow(() -> new BadInputException("User " + user + " has just been deleted."));
        List<Part> parts = new ArrayList<>(List.of(Part.identity(profile.identity())));
        if (profile.has(Section.INVOICES)) {
            Spend spend = profiles.spend(user, limit);
            parts.addAll(List.of(Part.standings(spend), Part.invoices(spend)));
            if (!spend.ranked()) {
                session.say("Spend and rank are not known yet; run `upkeep ltv snapshot`.");
            }
        }
        if (profile.has(Section.ALERTS)) {
            Inbox inbox = profiles.inbox(user, limit);
            parts.addAll(List.of(Part.unviewed(user, inbox), Part.alerts(inbox)));
        }
        Optional<Activity> year = profile.has(Section.EVENTS) ? Optional.of(profiles.activity(user)) : Optional.empty();
        year.map(Part::activity).ifPresent(parts::add);
        print(session, parts, year);
        return Exit.DONE;
    }

    private static void print(Session session, List<Part> parts, Optional<Activity> year) {
        if (session.format() != Format.TABLE) {
            session.rows(
                    Part.FLAT_COLUMNS,
                    rows -> Stream.concat(parts.stream(), year.map(Part::days).stream())
                            .forEach(part -> part.flatten(rows)));
            return;
        }
        for (Part part : parts) {
            session.print(part.name().toUpperCase(Locale.ROOT));
            session.rows(part.columns(), part.rows());
            session.print("");
        }
        year.map(TextHeatmap::draw).ifPresent(session::print);
    }
}
