package dev.upkeep.database;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jooq.ExecuteContext;
import org.jooq.ExecuteListener;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Lets one thread cancel, on the server, the SQL that another runs. */
public final class Cancellation {
    private static final ThreadLocal<Cancellation> CURRENT = new ThreadLocal<>();

    private volatile boolean cancelled;
    private volatile @Nullable Statement running;

    /** Does the work on this thread. After {@link #cancel} its statement fails, and no other starts. */
    public <T> T call(Supplier<T> work) {
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            CURRENT.remove();
        }
    }

    /** Talks to the server, so it may block. */
    public void cancel() {
        cancelled = true;
        Statement statement = running;
        try {
            if (statement != null) {
                statement.cancel();
            }
        } catch (SQLException failure) {
            LoggerFactory.getLogger(Cancellation.class).debug("The statement had already ended", failure);
        }
    }

    static final class Listener implements ExecuteListener {
        private static final long serialVersionUID = 1;

        @Override
        public void executeStart(ExecuteContext context) {
            Cancellation current = CURRENT.get();
            if (current != null) {
                current.running = context.statement();
                if (current.cancelled) {
                    throw new CancellationException();
                }
            }
        }
    }
}
