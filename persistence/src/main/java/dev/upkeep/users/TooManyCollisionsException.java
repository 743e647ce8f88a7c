package dev.upkeep.users;

import dev.upkeep.database.UpkeepException;

/** Other sessions won the race for a unique key on every try. */
public final class TooManyCollisionsException extends UpkeepException {
    private static final long serialVersionUID = 1;

    TooManyCollisionsException(int tries, Throwable last) {
        super(
                "Too many collisions: other sessions stored the same rows first, " + tries
                        + " times in a row; try again.",
                last);
    }
}
