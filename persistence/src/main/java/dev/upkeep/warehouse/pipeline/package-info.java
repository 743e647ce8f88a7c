/**
 * The sync job. Each stage is planned as a list of tasks when the one before has none left, and a step does one
 * task, or two side by side. Plans are made from the state in PostgreSQL, so a resumed run plans again and repeats nothing committed.
 */
@NullMarked
package dev.upkeep.warehouse.pipeline;

import org.jspecify.annotations.NullMarked;
