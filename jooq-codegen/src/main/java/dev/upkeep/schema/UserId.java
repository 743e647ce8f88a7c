package dev.upkeep.schema;

/** A user's id as PostgreSQL prints it, whatever its type in the application. */
public record UserId(String text) {
    @Override
    public String toString() {
        return text;
    }
}
