package dev.upkeep.pruning;

import dev.upkeep.schema.UserId;
import java.util.List;

/**
 * The users whose rows a batch has deleted.
 *
 * @param named all of them, or none if there are more than {@link #MOST_NAMED}
 */
public record Affected(int count, List<UserId> named) {
    /** Looking up more users than this for each batch costs more than reading everyone once. */
    static final int MOST_NAMED = 5_000;

    public boolean areNamed() {
        return named.size() == count;
    }
}
