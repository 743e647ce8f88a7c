/** Everything that works without a window. {@code Upkeep} wires the features together. */
@NullMarked
package dev.upkeep;

import org.jspecify.annotations.NullMarked;
