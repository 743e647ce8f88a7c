package dev.upkeep.users;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How fresh the word index is.
 *
 * @param completeAsOf when it last held every user; null if it never has
 * @param backlog the changes to users that wait for the next run
 * @param rebuilding whether a pass over all users is due or under way
 */
public record IndexStatus(@Nullable Instant completeAsOf, int backlog, boolean rebuilding) {
    public boolean isBehind() {
        return rebuilding || backlog > 0;
    }
}
