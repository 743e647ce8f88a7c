package dev.upkeep.attach;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import java.time.Duration;
import java.util.function.Consumer;
import org.jooq.DSLContext;

/** Runs DDL on the application's tables. A waiting lock queues all later writers, so each try waits only briefly. */
public final class BriefLocks {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private BriefLocks() {}

    /** Does the work in one transaction, between the steps of any running job. */
    public static void transaction(Database database, Consumer<DSLContext> work) {
        RetryPolicy<Object> retries = RetryPolicy.builder()
                .handleIf(failure -> SqlFailure.of(failure).isContention())
                .withBackoff(Duration.ofMillis(300), Duration.ofSeconds(2))
                .withJitter(0.3)
                .withMaxRetries(-1)
                .withMaxDuration(PATIENCE)
                .build();
        try {
            Failsafe.with(retries)
                    .run(() -> database.transaction(tx -> {
                        AdvisoryLocks.ownMapping(tx);
                        Database.setLocal(tx, "lock_timeout", "150ms");
                        work.accept(tx);
                    }));
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure).isContention()) {
                throw new UpkeepException(
                        "A long transaction kept a mapped table locked for a minute, and nothing was changed; try again when it has ended.",
                        failure);
            }
            throw failure;
        }
    }
}
