/**
 * Reports are built in ClickHouse beside the old ones and swapped in, then copied to PostgreSQL in one
 * transaction. Every read is of that copy, under row-level security, and needs neither ClickHouse nor the mapping.
 *
 * <p>A build turns rows into signed <i>actions</i>, counts the <i>members</i> (each user's tenant, cohort and active
 * months) that they touch again, and adds both to the old reports. A build in full runs the same scripts on every row.
 */
@NullMarked
package dev.upkeep.warehouse.reports;

import org.jspecify.annotations.NullMarked;
