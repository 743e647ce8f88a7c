/**
 * The window around the screens.
 *
 * <p>{@code Window} starts JavaFX and a {@code Shell}, which opens the database behind a progress screen and then
 * shows a {@code Frame}: the sidebar, the status bar and a {@code Deck} of screens, built ahead of use from the list in
 * {@code Screens}.
 */
@NullMarked
package dev.upkeep.app.ui.shell;

import org.jspecify.annotations.NullMarked;
