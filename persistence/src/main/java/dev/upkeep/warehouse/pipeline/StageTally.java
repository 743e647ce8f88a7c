package dev.upkeep.warehouse.pipeline;

/**
 * What a run has done in a stage that it has reached.
 *
 * @param rows those sent, removed or published, as the stage has it
 */
public record StageTally(Stage stage, int tasksDone, long rows) {}
