package dev.upkeep.database;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** What a failure means, by its SQLSTATE. */
public enum SqlFailure {
    DEADLOCK,
    LOCK_TIMEOUT,
    STATEMENT_TIMEOUT,
    SERIALIZATION,
    CONNECTION,
    UNIQUE_VIOLATION,
    LOGIN,
    PRIVILEGE,
    MISSING_OBJECT,
    BAD_VALUE,
    OTHER;

    public static SqlFailure of(Throwable failure) {
        Optional<SQLException> cause = cause(failure);
        String state = cause.map(SQLException::getSQLState).orElse("");
        return switch (state) {
            case "40P01" -> DEADLOCK;
            case "55P03" -> LOCK_TIMEOUT;
            case "57014" -> STATEMENT_TIMEOUT;
            case "40001" -> SERIALIZATION;
            case "23505" -> UNIQUE_VIOLATION;
            case "28P01", "28000" -> LOGIN;
            case "08004" -> cause.filter(Tls::isRefusal).isPresent() ? CONNECTION : LOGIN;
            case "22P02", "22003" -> BAD_VALUE;
            case "42501" -> PRIVILEGE;
            case "42P01", "42703", "3F000" -> MISSING_OBJECT;
            case "57P01", "57P02", "57P03", "57P05", "25P03", "53300" -> CONNECTION;
            default ->
                state.startsWith("08") || cause.orElse(null) instanceof SQLTransientConnectionException
                        ? CONNECTION
                        : OTHER;
        };
    }

    /** Whether another session was in the way. */
    public boolean isContention() {
        return this == DEADLOCK || this == LOCK_TIMEOUT || this == STATEMENT_TIMEOUT || this == SERIALIZATION;
    }

    /** Any failure as a sentence for the user, without SQL text or bound values. */
    public static String describe(Throwable failure) {
        if (failure instanceof UpkeepException) {
            return String.valueOf(failure.getMessage());
        }
        Optional<String> said = cause(failure).map(SqlFailure::firstLine);
        if (said.isEmpty()) {
            return "Unexpected failure (" + failure + "); the log file has the details.";
        }
        return switch (of(failure)) {
            case CONNECTION -> "The connection to the database was lost (" + said.get() + "); check that it is up.";
            case PRIVILEGE ->
                "This role may not do that (" + said.get()
                        + "); ask the role that attached Upkeep to run `upkeep grant`.";
            case MISSING_OBJECT -> "The database has changed (" + said.get() + "); run `upkeep doctor`.";
            default -> "The database refused: " + said.get() + ".";
        };
    }

    static String firstLine(SQLException failure) {
        ServerErrorMessage server = failure instanceof PSQLException driver ? driver.getServerErrorMessage() : null;
        String message = Objects.toString(server == null ? failure.getMessage() : server.getMessage(), "");
        return message.lines().findFirst().orElse("").replaceAll("\\.$", "");
    }

    /** The innermost cause that carries an SQLSTATE, or else the outermost SQL cause. */
    private static Optional<SQLException> cause(Throwable failure) {
        SQLException found = null;
        for (@Nullable Throwable link = failure; link != null; link = link.getCause()) {
            if (link instanceof SQLException sql && (found == null || sql.getSQLState() != null)) {
                found = sql;
            }
        }
        return Optional.ofNullable(found);
    }
}
