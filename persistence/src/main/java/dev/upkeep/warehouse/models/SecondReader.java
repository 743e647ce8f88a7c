package dev.upkeep.warehouse.models;

import dev.upkeep.database.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.jooq.DSLContext;
import org.jooq.exception.DataAccessException;

/** Reads on another connection and thread while a step reads on its own, since one server process limits a feed. */
public record SecondReader(Database database) {
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(30);
    private static final int WORTH_IT_FROM_ONE_IN = 25;

    /** Into how many pieces of at most a size to cut some rows: an even number, unless they are few. */
    static int pieces(double rows, int size) {
        return rows * WORTH_IT_FROM_ONE_IN < size ? 1 : 2 * (int) Math.ceil(rows / size / 2);
    }

    /** Adds up what both return. If the step's own work fails, the other connection is cut. */
    long alongside(LongSupplier own, ToLongFunction<DSLContext> other) {
        try (Connection connection = database.dedicatedConnection()) {
            connection.setNetworkTimeout(Runnable::run, (int) LONGEST_SILENCE.toMillis());
            CompletableFuture<Long> second = CompletableFuture.supplyAsync(
                    () -> database.sql(connection).transactionResult(tx -> read(tx.dsl(), other)),
                    SecondReader::startThread);
            try {
                return own.getAsLong() + second.join();
            } catch (RuntimeException failure) {
                connection.abort(Runnable::run);
                throw failure instanceof CompletionException && failure.getCause() instanceof RuntimeException cause
                        ? cause
                        : failure;
            }
        } catch (SQLException failure) {
            throw new DataAccessException("No second connection for the feed", failure);
        }
    }

    /** PostgreSQL cannot see that the step waits for this reader, so it would not find a deadlock through both. */
    private static long read(DSLContext tx, ToLongFunction<DSLContext> work) {
        Database.setLocal(tx, "lock_timeout", "500ms");
        Database.setLocal(tx, "statement_timeout", "0");
        return work.applyAsLong(tx);
    }

    private static void startThread(Runnable work) {
        Thread thread = new Thread(work, "warehouse-reader");
        thread.setDaemon(true);
        thread.start();
    }
}
