/**
 * Which ClickHouse database this PostgreSQL database feeds. The password lives in memory only.
 */
@NullMarked
package dev.upkeep.warehouse.link;

import org.jspecify.annotations.NullMarked;
