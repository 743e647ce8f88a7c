/**
 * A cursor over invoices or events that loses nothing, for any {@code Ledger} that adds rows up.
 *
 * <p>A run ({@code RollupJob}) raises the {@code Fence} to the newest key; from then on the trigger logs each insert
 * at or behind it, as it does every update and delete. It waits for the transactions that were writing when the
 * fence rose. Then each step ({@code Fold}) is one statement, and so one MVCC snapshot: it adds the rows in
 * (bottom, top], adds the logged corrections at or behind the bottom, and drops the others, whose effect the range
 * scan saw. The cursor moves in the same transaction.
 *
 * <p>Rows dated in the future do not drag the fence along. They are counted on loan, and the loan is taken back
 * when the cursor next moves. The same goes for all rows beyond the safe fence while a writer stays open.
 *
 * <p>At any moment, ledger + {@code Feed.pending} = the whole table. Live reads and verification rest on that.
 */
@NullMarked
package dev.upkeep.rollup;

import org.jspecify.annotations.NullMarked;
