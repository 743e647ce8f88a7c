/**
 * Takes Upkeep out of a database.
 *
 * <p>{@code Detachment} keeps the jobs from running, saves the history that only the calendar holds, and then, in one
 * transaction, takes back the grants and drops the triggers, the indexes that doctor built and the schema.
 */
@NullMarked
package dev.upkeep.detach;

import org.jspecify.annotations.NullMarked;
