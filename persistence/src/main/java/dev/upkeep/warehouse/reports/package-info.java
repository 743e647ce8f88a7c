/**
 * Reports are built in ClickHouse beside the old ones and swapped in, then copied to PostgreSQL in one
 * transaction. Every read is of that copy, under row-level security, and needs neither ClickHouse nor the mapping.
 */
@NullMarked
package dev.upkeep.warehouse.reports;

import org.jspecify.annotations.NullMarked;
