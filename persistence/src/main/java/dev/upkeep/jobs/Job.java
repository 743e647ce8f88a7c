package dev.upkeep.jobs;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.mapping.Section;
import java.util.Optional;
import org.jooq.DSLContext;

/**
 * Background work that advances in short transactions. A job keeps nothing in fields between steps.
 *
 * @param <S> a record of the run's parameters and position, which is stored as JSON with each step
 */
public interface Job<S> {
    /** The name in commands and in the database, such as {@code ltv-snapshot}. */
    String name();

    /** The name on screen. */
    String title();

    /** The table that must be mapped for the job to run. */
    Section section();

    Class<S> checkpointType();

    /** The first checkpoint of a run with the stored settings, as a schedule or a button starts it. */
    S initial(DSLContext sql);

    /**
     * Does one step in the runner's read-committed transaction, whose lock timeout is 500 ms. The server ends a
     * transaction that stays idle for 30 s, unless the step sets another limit.
     */
    Step<S> step(DSLContext tx, long runId, S checkpoint);

    /** Whether it may run without anyone having asked for it: it deletes nothing and needs no set-up. */
    default boolean isUnattended() {
        return false;
    }

    /** Whether work waits that any worker should start now, without a schedule. */
    default boolean isDue(DSLContext sql) {
        return false;
    }

    /** Adjusts the checkpoint each time a process takes the run up, the first time included. */
    default S resumed(S checkpoint) {
        return checkpoint;
    }

    /**
     * Answers a step that was rolled back because another session was in the way, in a new transaction. When it
     * gives no answer, the runner repeats the step after a growing delay.
     */
    default Optional<Step<S>> recover(DSLContext tx, long runId, S checkpoint, SqlFailure failure) {
        return Optional.empty();
    }
}
