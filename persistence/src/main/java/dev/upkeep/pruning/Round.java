package dev.upkeep.pruning;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One walk of a pass through its table.
 *
 * @param pass its index among the job's passes
 * @param first whether the pass has not been through the table before
 * @param skipped the locked rows that it has left so far
 * @param again where a further round has to begin; null while none is needed
 */
public record Round(
        int pass,
        Walk walk,
        boolean first,
        long skipped,
        @Nullable Walk again) {
    /**
     * An update can move a row to a page that a walk has passed. So a first walk by pages is always followed by
     * another, and a return by pages begins at the start.
     */
    Round noting(int newlySkipped) {
        Walk back = again;
        if (walk instanceof PageWalk && (first || newlySkipped > 0)) {
            back = PageWalk.START;
        } else if (back == null && newlySkipped > 0) {
            back = walk;
        }
        return new Round(pass, walk, first, skipped + newlySkipped, back);
    }

    Round at(Walk next) {
        return new Round(pass, next, first, skipped, again);
    }

    Optional<Round> following() {
        return Optional.ofNullable(again).map(start -> new Round(pass, start, false, 0, null));
    }
}
