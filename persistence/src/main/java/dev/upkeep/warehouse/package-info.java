/**
 * Keeps ClickHouse in step with PostgreSQL and serves reports from it. {@code Warehouse} is the way in. A sync
 * ({@code pipeline}) feeds the {@code models}, builds the {@code reports} in ClickHouse and publishes them back
 * to PostgreSQL, where row-level security decides who reads which tenant. All state is in PostgreSQL.
 */
@NullMarked
package dev.upkeep.warehouse;

import org.jspecify.annotations.NullMarked;
