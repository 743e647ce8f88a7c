/** Connections, transactions, and the one place where database errors are classified and put into words. */
@NullMarked
package dev.upkeep.database;

import org.jspecify.annotations.NullMarked;
