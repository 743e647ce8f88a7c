/** Everything about one user, gathered from the other features for the user's page and for {@code users show}. */
@NullMarked
package dev.upkeep.profile;

import org.jspecify.annotations.NullMarked;
