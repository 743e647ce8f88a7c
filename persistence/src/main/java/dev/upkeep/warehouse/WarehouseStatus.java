package dev.upkeep.warehouse;

import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.warehouse.clickhouse.ClickHouseAddress;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.pipeline.SyncCheckpoint;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture of the pipeline, from PostgreSQL alone.
 *
 * @param asOf the reports count everything committed before this; null until the first sync has ended
 * @param waiting about how many changes are still to be sent, counted up to {@link #MOST_WAITING}
 * @param misfits a sentence for each model with values that ClickHouse cannot hold
 * @param runs the newest first
 */
public record WarehouseStatus(
        ClickHouseAddress address, @Nullable Instant asOf, long waiting, List<String> misfits, List<SyncRun> runs) {
    public static final int MOST_WAITING = 100_000;

    /** A run with its stages and tasks. */
    public record SyncRun(Run run, SyncCheckpoint at) {
        public StageState state(Stage stage) {
            if (run.state() == RunState.SUCCEEDED || stage.compareTo(at.stage()) < 0) {
                return at.tasksDone(stage) > 0 ? StageState.DONE : StageState.SKIPPED;
            }
            if (stage != at.stage()) {
                return run.state().isFinished() ? StageState.UNREACHED : StageState.WAITING;
            }
            return switch (run.state()) {
                case QUEUED -> StageState.WAITING;
                case RUNNING, PAUSING, CANCELLING -> StageState.RUNNING;
                case FAILED -> StageState.FAILED;
                default -> StageState.STOPPED;
            };
        }
    }

    /** Where one stage of a run stands. */
    public enum StageState {
        WAITING,
        RUNNING,
        DONE,
        /** It had nothing to do, or a rerun began after it. */
        SKIPPED,
        STOPPED,
        FAILED,
        UNREACHED
    }
}
