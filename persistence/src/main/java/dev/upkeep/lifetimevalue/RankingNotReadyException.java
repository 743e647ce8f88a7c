package dev.upkeep.lifetimevalue;

import dev.upkeep.database.UpkeepException;

/** There is no finished ranking to read. */
public final class RankingNotReadyException extends UpkeepException {
    private static final long serialVersionUID = 1;

    RankingNotReadyException() {
        super("The ranking is not built yet; run `upkeep ltv snapshot` to its end.");
    }
}
