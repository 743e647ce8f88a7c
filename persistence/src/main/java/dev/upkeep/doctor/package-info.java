/**
 * Checks an attached database.
 *
 * <p>{@code Doctor} gathers a {@code Finding} for each check and changes nothing. {@code WantedIndex} says which
 * indexes are missing and why, and {@code IndexBuilder} builds them on request, without blocking writes.
 */
@NullMarked
package dev.upkeep.doctor;

import org.jspecify.annotations.NullMarked;
