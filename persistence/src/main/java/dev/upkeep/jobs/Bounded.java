package dev.upkeep.jobs;

import dev.upkeep.database.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Function;
import org.jooq.DSLContext;

/** Bookkeeping on the pool that neither a silent network nor a frozen process can prolong for ever. */
public final class Bounded {
    /**
     * How long the server lets a silent process keep its locks. The system property {@code upkeep.lease.ms} changes
     * it.
     */
    static final Duration LEASE = Duration.ofMillis(Long.getLong("upkeep.lease.ms", 30_000));

    private static final int STATEMENT_SECONDS = 45;
    private static final int NETWORK_MILLIS = 60_000;

    private Bounded() {}

    /** Runs each statement in a transaction of its own, so nothing stays locked between them. */
    public static <T> T read(Database database, Function<DSLContext, T> work) {
        return database.sql().connectionResult(connection -> {
            limitSilence(connection);
            return work.apply(database.sql(connection)
                    .configuration()
                    .deriveSettings(settings -> settings.withQueryTimeout(STATEMENT_SECONDS))
                    .dsl());
        });
    }

    /** Runs one transaction, which the server ends if this process falls silent in it. */
    public static <T> T transaction(Database database, Function<DSLContext, T> work) {
        return read(
                database,
                sql -> sql.transactionResult(tx -> {
                    Database.setLocal(
                            tx.dsl(), "idle_in_transaction_session_timeout", String.valueOf(LEASE.toMillis() / 2));
                    return work.apply(tx.dsl());
                }));
    }

    /** The pool puts the limit back when it gets the connection back. */
    static void limitSilence(Connection connection) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, NETWORK_MILLIS);
    }
}
