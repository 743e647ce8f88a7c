package dev.upkeep.users;

import dev.upkeep.schema.UserId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The results of one text, a page at a time. Matches have no key to continue from, so going on searches again for
 * twice as many and keeps the order of those already given out.
 */
public final class SearchPages {
    private final Users users;
    private final String text;
    private final List<Match> matches = new ArrayList<>();
    private boolean complete;

    public SearchPages(Users users, String text) {
        this.users = users;
        this.text = text;
    }

    /** The matches that follow this one, or the best ones when it is null. A blank text pages through all users. */
    public synchronized List<Match> after(@Nullable Match last, int limit) {
        if (text.isBlank()) {
            return Match.listed(users.after(last == null ? null : last.user().id(), limit));
        }
        int from = matches.indexOf(last) + 1;
        if (!complete && matches.size() < from + limit) {
            extend(Math.min(Users.MOST_RESULTS, Math.max(from + limit, 2 * matches.size())));
        }
        return List.copyOf(matches.subList(from, Math.min(matches.size(), from + limit)));
    }

    private void extend(int size) {
        Set<UserId> given = matches.stream().map(match -> match.user().id()).collect(Collectors.toSet());
        List<Match> found = users.search(text, size);
        found.stream().filter(match -> !given.contains(match.user().id())).forEach(matches::add);
        complete = found.size() < size || size == Users.MOST_RESULTS;
    }
}
