/**
 * One runner for all background work.
 *
 * <p>{@code Jobs.start} queues a row in {@code runs}; a partial unique index keeps each job to one unfinished run.
 * Whoever gets the job's advisory lock executes it ({@code Execution}) on the connection that holds the lock, so
 * losing the lock also loses the right to commit. Each {@code Job.step} is one transaction, which commits the work
 * together with the checkpoint and the progress. A {@code Worker} takes up the runs that nobody holds.
 */
@NullMarked
package dev.upkeep.jobs;

import org.jspecify.annotations.NullMarked;
