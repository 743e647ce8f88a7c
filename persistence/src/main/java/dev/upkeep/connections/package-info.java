/**
 * The saved connections: their addresses in a file, their passwords in the system keychain or nowhere.
 */
@NullMarked
package dev.upkeep.connections;

import org.jspecify.annotations.NullMarked;
