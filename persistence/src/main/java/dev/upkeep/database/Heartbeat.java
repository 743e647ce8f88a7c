package dev.upkeep.database;

import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Tells whether the server answers, on a connection of its own so that a busy pool is not taken for an outage. */
public final class Heartbeat implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 5;

    private final Database database;
    private @Nullable Connection connection;
    private boolean closed;

    public Heartbeat(Database database) {
        this.database = database;
    }

    /** Blocks for some seconds at most, and connects again if it has to. */
    public synchronized boolean answers() {
        try {
            if (!closed && (connection == null || !connection.isValid(PATIENCE_SECONDS))) {
                disconnect();
                connection = database.dedicatedConnection();
            }
            return true;
        } catch (SQLException unreachable) {
            return false;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }

    private void disconnect() {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException failure) {
            LoggerFactory.getLogger(Heartbeat.class).debug("The connection was already broken", failure);
        }
        connection = null;
    }
}
