/**
 * How Upkeep is doing, for the first screen and for monitoring.
 *
 * <p>{@code StatusReader} takes one immutable {@code Status}. {@code Gauges} measure each {@code Feature} with bounded
 * statements, {@code Notices} turns runs, schedules and heartbeats into sentences, and a feature's {@code Health} is
 * that of its worst notice. {@code Metrics} writes the same picture for Prometheus.
 */
@NullMarked
package dev.upkeep.status;

import org.jspecify.annotations.NullMarked;
