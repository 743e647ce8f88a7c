/**
 * What every screen is built from. {@code docs/screens.md} has a full example.
 *
 * <p>To add a screen:
 *
 * <ol>
 *   <li>Put {@code NAME.fxml}, {@code FEATURE.css} and {@code messages.properties} in {@code
 *       dev/upkeep/ui/FEATURE/} of the module {@code ui-resources}.
 *   <li>Write a view-model that takes a {@link dev.upkeep.app.ui.kit.Background} and a feature class, and knows no
 *       scene types.
 *   <li>Write a view that implements {@link dev.upkeep.app.ui.kit.Screen}, takes a {@link
 *       dev.upkeep.app.ui.kit.Console}, loads its FXML with {@link dev.upkeep.app.ui.kit.Layouts} and only binds.
 *   <li>Add its line to {@code dev.upkeep.app.ui.shell.Screens}.
 * </ol>
 *
 * <p>A read goes view, view-model, {@link dev.upkeep.app.ui.kit.Read}, feature class, SQL, and comes back as an
 * immutable record. The UI thread never waits for the database.
 */
@NullMarked
package dev.upkeep.app.ui.kit;

import org.jspecify.annotations.NullMarked;
