package dev.upkeep.users;

import java.util.Locale;

/** What a run of the index job has done so far. */
public record IndexFigures(long indexed, long removed, long newWords, long collisions) {
    static final IndexFigures NONE = new IndexFigures(0, 0, 0, 0);

    IndexFigures plus(IndexFigures step) {
        return new IndexFigures(
                indexed + step.indexed, removed + step.removed, newWords + step.newWords, collisions + step.collisions);
    }

    long handled() {
        return indexed + removed;
    }

    String summary() {
        if (handled() == 0) {
            return "No user has changed since the last run.";
        }
        String done = "Indexed " + count(indexed, "user")
                + (removed == 0 ? "" : " and removed " + count(removed, "deleted user")) + ".";
        return collisions == 0
                ? done
                : done + " Retried after " + count(collisions, "collision") + " with another session's words.";
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
