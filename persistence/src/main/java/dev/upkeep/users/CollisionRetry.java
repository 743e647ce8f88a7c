package dev.upkeep.users;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jooq.DSLContext;

/** Redoes optimistic work that lost a race for a unique key, after a random wait that grows. It counts the races lost. */
public final class CollisionRetry {
    private static final int DEFAULT_RETRIES = 4;
    private static final Duration FIRST_WAIT = Duration.ofMillis(40);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
    private static final double GROWTH = 3;
    private static final double JITTER = 0.5;

    private final int retries;
    private final AtomicInteger collisions = new AtomicInteger();

    public CollisionRetry() {
        this(DEFAULT_RETRIES);
    }

    public CollisionRetry(int retries) {
        this.retries = retries;
    }

    /** Inside a transaction, each try runs under a savepoint, so that a collision leaves the caller's work intact. */
    public <T> T call(DSLContext sql, Function<DSLContext, T> work) {
        RetryPolicy<T> policy = RetryPolicy.<T>builder()
                .handleIf(CollisionRetry::isCollision)
                .withMaxRetries(retries)
                .withBackoff(FIRST_WAIT, LONGEST_WAIT, GROWTH)
                .withJitter(JITTER)
                .onFailedAttempt(attempt -> collisions.incrementAndGet())
                .build();
        try {
            return Failsafe.with(policy).get(() -> sql.transactionResult(tx -> work.apply(tx.dsl())));
        } catch (RuntimeException failure) {
            throw isCollision(failure) ? new TooManyCollisionsException(retries + 1, failure) : failure;
        }
    }

    public int collisions() {
        return collisions.get();
    }

    private static boolean isCollision(Throwable failure) {
        return SqlFailure.of(failure) == SqlFailure.UNIQUE_VIOLATION;
    }
}
