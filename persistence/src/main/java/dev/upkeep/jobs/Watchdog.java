package dev.upkeep.jobs;

import dev.upkeep.database.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Cuts a job's connection once the server has dropped its end. A step may rightly take hours, so its connection has
 * no timeout, and on a network that swallows packets it would wait for an answer that never comes.
 */
final class Watchdog {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final Duration PATROL = Duration.ofSeconds(5);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(2);

    private final Database database;
    private final Connection connection;
    private final int backend;
    private final StopSignal done = new StopSignal();

    private Watchdog(Database database, Connection connection, int backend) {
        this.database = database;
        this.connection = connection;
        this.backend = backend;
    }

    /** Does the work on this thread while another watches the connection, which holds an advisory lock. */
    static void guard(Database database, Connection connection, Runnable work) throws SQLException {
        int backend =
                database.sql(connection).select(Runs.BACKEND).fetchSingle().value1();
        Watchdog watchdog = new Watchdog(database, connection, backend);
        connection.setNetworkTimeout(Runnable::run, 0);
        Thread thread = new Thread(watchdog::patrol, "upkeep-watchdog");
        thread.setDaemon(true);
        thread.start();
        try {
            work.run();
        } finally {
            watchdog.done.raise();
        }
        Bounded.limitSilence(connection);
    }

    private void patrol() {
        long contact = System.nanoTime();
        while (!done.await(PATROL)) {
            try {
                if (!Bounded.read(database, this::holdsLock)) {
                    cut();
                    return;
                }
                contact = System.nanoTime();
            } catch (RuntimeException failure) {
                if (System.nanoTime() - contact > LONGEST_SILENCE.toNanos()) {
                    cut();
                    return;
                }
            }
        }
    }

    private boolean holdsLock(DSLContext sql) {
        return sql.fetchExists(DSL.table("pg_locks"), DSL.condition("locktype = 'advisory' and pid = ?", backend));
    }

    private void cut() {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException failure) {
            LOG.warn("The lost connection of backend {} could not be closed", backend, failure);
        }
    }
}
