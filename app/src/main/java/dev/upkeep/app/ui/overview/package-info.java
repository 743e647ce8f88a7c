/** The first screen: what is amiss, what is running, and a card for each feature. */
@NullMarked
package dev.upkeep.app.ui.overview;

import org.jspecify.annotations.NullMarked;
