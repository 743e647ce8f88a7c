package dev.upkeep.users;

/** A user that a search found, and what they were found by. */
public record Match(User user, Kind kind) {
    /** What the text matched. */
    public enum Kind {
        ID,
        NAME,
        EMAIL,
        NAME_AND_EMAIL,
        SOUND
    }
}
