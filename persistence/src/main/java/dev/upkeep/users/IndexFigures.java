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
        return String.format(
                Locale.ROOT,
                "Users indexed: %,d; removed: %,d; new words: %,d; collisions: %,d.",
                indexed,
                removed,
                newWords,
                collisions);
    }
}
