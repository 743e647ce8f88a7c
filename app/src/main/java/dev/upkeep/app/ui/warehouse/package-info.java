/**
 * The Warehouse screen: how to connect, the pipeline, and the reports. It first asks what the role may read, since a
 * reporter may read the reports and nothing else.
 */
@NullMarked
package dev.upkeep.app.ui.warehouse;

import org.jspecify.annotations.NullMarked;
