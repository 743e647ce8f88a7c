/**
 * The Users screen, which searches as the user types, and one user's page. The page is a column of parts, each with a
 * read of its own, so that a slow or failing part does not hold up the others.
 */
@NullMarked
package dev.upkeep.app.ui.users;

import org.jspecify.annotations.NullMarked;
