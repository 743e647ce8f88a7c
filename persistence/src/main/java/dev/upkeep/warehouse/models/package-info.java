/**
 * The tables that are copied, and the ways a row gets there. A model is loaded once, in slices. After that
 * a new invoice is found by its time, and every other change by a key in the queue, which triggers on Upkeep's
 * own tables fill.
 *
 * <p>A key says only "look at this row again": the row is read as it is then and sent with a version above all
 * earlier ones, or a tombstone is sent if it is gone. The key leaves the queue in the transaction that commits
 * after ClickHouse has answered. So sending twice is harmless, and nothing else can happen in a crash.
 */
@NullMarked
package dev.upkeep.warehouse.models;

import org.jspecify.annotations.NullMarked;
