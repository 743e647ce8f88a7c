package dev.upkeep.users;

import java.util.List;

/** A user that a search found, and what they were found by. */
public record Match(User user, Kind kind) {
    /** What the text matched. */
    public enum Kind {
        /** No text was given. */
        LISTED,
        ID,
        NAME,
        EMAIL,
        NAME_AND_EMAIL,
        SOUND
    }

    static List<Match> listed(List<User> users) {
        return users.stream().map(user -> new Match(user, Kind.LISTED)).toList();
    }
}
