package dev.upkeep.app.cli.users;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.users.Match;
import dev.upkeep.users.Users;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Find users by id, e-mail or part of it, beginnings of names, or sound.")
final class SearchCommand implements Action {
    @Parameters(paramLabel = "TEXT", arity = "1..*", description = "What to look for. An empty text lists users by id.")
    private List<String> words;

    @Option(names = "--limit", paramLabel = "N", description = "The most users to print. Default: ${DEFAULT-VALUE}.")
    private int limit = 20;

    @Override
    public Exit run(Session session) {
        Users users = session.upkeep().users();
        List<Match> matches = users.search(String.join(" ", words), limit);
        session.rows(
                List.of("user_id", "name", "email"),
                rows -> matches.stream()
                        .map(Match::user)
                        .forEach(user -> rows.row(user.id(), user.name(), user.email())));
        if (users.indexStatus().isBehind()) {
            session.say("The index is behind, so some users are found only by id; run `upkeep users index`.");
        }
        return Exit.DONE;
    }
}
