/**
 * When jobs run without anyone asking.
 *
 * <p>{@code Schedules} shows and changes each job's {@code Recurrence}. Only the time of the last served slot is
 * stored, and the next one is derived from it, so any number of missed slots make one run. Every worker has a
 * {@code Scheduler}, which glances at the schedules and, under a lock per job, queues what is due in the same
 * transaction that marks the slot as served. {@code Holdoff} keeps a failing job from spinning.
 */
@NullMarked
package dev.upkeep.schedule;

import org.jspecify.annotations.NullMarked;
