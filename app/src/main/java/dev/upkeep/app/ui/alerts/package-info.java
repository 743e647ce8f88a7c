/** The Alerts screen: the retention drawn on the ages of alerts, the confirmation of a prune, and its runs. */
@NullMarked
package dev.upkeep.app.ui.alerts;

import org.jspecify.annotations.NullMarked;
