package dev.upkeep.contributions;

import java.time.ZoneId;

/**
 * How the calendar stands to the mapping.
 *
 * @param zone the one that its days are in
 * @param recountDue whether the mapping counts differently, so that the next rollup will move days
 */
public record CalendarStatus(ZoneId zone, boolean hasEvents, boolean recountDue) {}
