package dev.upkeep.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;

/**
 * Finds a pooler that lends one server session to several clients. Behind it a job's lock would exclude nobody, and
 * Upkeep's settings and timeouts would stay on sessions that the application gets next. The probes only read.
 */
final class Pooling {
    private static final int ROUNDS = 4;

    private Pooling() {}

    /** A pooler greets its clients with a process id of its own making, and the server with the real one. */
    static boolean isDirect(Connection connection) throws SQLException {
        return connection.unwrap(PGConnection.class).getBackendPID() == backend(connection);
    }

    /** Without sessions of their own, two clients meet on one backend, or one of them moves to another. */
    static boolean keepsSessionsApart(Connection one, Connection other) throws SQLException {
        int first = backend(one);
        boolean kept = backend(one) == first;
        int second = backend(other);
        for (int round = 0; kept && round < ROUNDS; round++) {
            kept = backend(other) == second && backend(one) == first;
        }
        return kept && first != second;
    }

    private static int backend(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("select pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }
}
