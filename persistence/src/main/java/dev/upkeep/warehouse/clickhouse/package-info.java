/**
 * The ClickHouse side: its address, the client, the schema and its migrations, and the stream that turns
 * PostgreSQL's binary COPY into Native inserts without holding more than one block.
 */
@NullMarked
package dev.upkeep.warehouse.clickhouse;

import org.jspecify.annotations.NullMarked;
