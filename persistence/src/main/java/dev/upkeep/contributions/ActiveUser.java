package dev.upkeep.contributions;

import dev.upkeep.schema.UserId;

/**
 * A user's contributions in a period.
 *
 * @param name empty when the user has none or has been deleted
 */
public record ActiveUser(UserId id, String name, long contributions) {}
