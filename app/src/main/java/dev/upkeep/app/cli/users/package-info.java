/** The {@code users} commands. */
@NullMarked
package dev.upkeep.app.cli.users;

import org.jspecify.annotations.NullMarked;
