package dev.upkeep.app.cli;

import dev.upkeep.database.BadInputException;

/** How a command ended, and the status that scripts see. */
public enum Exit {
    DONE(0),
    /** Failed, or found drift. */
    FAILED(1),
    BAD_INPUT(2),
    /** Stopped early; running the command again resumes. */
    STOPPED(3);

    private final int status;

    Exit(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    static Exit of(Throwable failure) {
        return failure instanceof BadInputException ? BAD_INPUT : FAILED;
    }
}
