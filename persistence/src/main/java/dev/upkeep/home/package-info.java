/** Where Upkeep keeps its files on this computer. */
@NullMarked
package dev.upkeep.home;

import org.jspecify.annotations.NullMarked;
