/** The commands that show and steer runs and schedules, the worker, and the status for monitoring. */
@NullMarked
package dev.upkeep.app.cli.jobs;

import org.jspecify.annotations.NullMarked;
