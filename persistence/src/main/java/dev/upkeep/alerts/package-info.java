/**
 * Alerts: their retention, their pruning, and each user's total of unviewed ones.
 *
 * <p>The stored {@link dev.upkeep.alerts.Retention} decides what is expired, for reads, counts and deletes alike. A
 * prune deletes viewed and then unviewed alerts, noting the users of each batch as pending. The recount then counts
 * everyone in one read, keeps those who are wrong, and mends them in short transactions.
 *
 * <p>Locks are taken in this order: the mapping, the recount, alerts, the totals, users (never waited for), then
 * Upkeep's rows of totals, pending users, batches and runs. The settings come before all but the mapping.
 */
@NullMarked
package dev.upkeep.alerts;

import org.jspecify.annotations.NullMarked;
