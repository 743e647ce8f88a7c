/** The Jobs screen: the history of runs with a chart of their durations and one run in detail, and the schedules. */
@NullMarked
package dev.upkeep.app.ui.jobs;

import org.jspecify.annotations.NullMarked;
