package dev.upkeep.database;

/** The user asked for something that cannot be done as written, and nothing was changed. */
public final class BadInputException extends UpkeepException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }
}
