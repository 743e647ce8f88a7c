package dev.upkeep.warehouse.pipeline;

/**
 * How much one task sends in its one insert. Rows are streamed, so this bounds the time of a step and not its memory.
 *
 * @param rows of a slice; also the most keys that a build of the reports holds in memory
 * @param keys taken from the queue
 */
public record TaskSize(int rows, int keys) {
    public static final TaskSize USUAL = new TaskSize(2_000_000, 250_000);
}
