/**
 * The Database screen. {@code DatabaseView} holds a tab each for doctor, the roles, the audit log and the saved
 * connections, and gives way to {@code WizardView}, which takes a draft mapping through a preview and its SQL.
 */
@NullMarked
package dev.upkeep.app.ui.database;

import org.jspecify.annotations.NullMarked;
