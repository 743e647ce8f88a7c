/**
 * Customers ranked by what they have paid.
 *
 * <p>The snapshot is a {@code RollupJob} over {@code TotalsLedger}. A first build gathers partial sums and then
 * loads and indexes the totals in bulk ({@code FirstBuild}); later ones upsert ({@code Increments}), and
 * {@code Listings} follows new, renamed and deleted users. {@code Ranking} reads pages by keyset, and takes ranks and
 * figures from {@code Buckets}. {@code Verification} compares the totals with a recount.
 */
@NullMarked
package dev.upkeep.lifetimevalue;

import org.jspecify.annotations.NullMarked;
