/**
 * Puts Upkeep into a database.
 *
 * <p>{@code Attachment} checks the mapping, has {@code Migrations} create or upgrade the schema, and then stores the
 * mapping and installs the triggers in one transaction, which {@code BriefLocks} repeats until it gets its locks
 * without holding up the application.
 */
@NullMarked
package dev.upkeep.attach;

import org.jspecify.annotations.NullMarked;
