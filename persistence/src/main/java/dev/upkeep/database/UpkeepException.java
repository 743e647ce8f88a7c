package dev.upkeep.database;

import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user: what went wrong and what to do. */
public class UpkeepException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UpkeepException(String message) {
        super(message);
    }

    public UpkeepException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
