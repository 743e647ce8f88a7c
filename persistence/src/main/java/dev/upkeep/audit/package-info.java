/** Who started, paused, cancelled or changed what. An entry commits with the change that it describes. */
@NullMarked
package dev.upkeep.audit;

import org.jspecify.annotations.NullMarked;
