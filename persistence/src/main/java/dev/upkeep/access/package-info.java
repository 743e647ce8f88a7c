/**
 * Who may do what, enforced by PostgreSQL's own grants.
 *
 * <p>{@code Grants} gives a role a {@code Level}. {@code OwnObjects} grants on Upkeep's schema by rule, so that later
 * tables are covered. {@code Needs} lists what the level takes on the application's tables, and {@code Loans} grants
 * and records whatever the role lacks, so that exactly that can be taken back. Every attach does both again.
 */
@NullMarked
package dev.upkeep.access;

import org.jspecify.annotations.NullMarked;
