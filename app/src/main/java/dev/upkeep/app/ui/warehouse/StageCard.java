package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.warehouse.WarehouseStatus.StageState;
import dev.upkeep.warehouse.WarehouseStatus.SyncRun;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.pipeline.SyncCheckpoint;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One box of the stage diagram. */
final class StageCard extends VBox {
    private final Stage stage;
    private final Badge state = new Badge();
    private final ProgressBar bar = new ProgressBar(0);
    private final Label tasks = Nodes.label("", "caption");
    private final Label rows = Nodes.label("", "caption");

    StageCard(Stage stage) {
        this.stage = stage;
        getStyleClass().addAll("toned", "stage-card");
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText(stage.title());
        getChildren().addAll(Nodes.label(stage.title(), "strong"), state, bar, tasks, rows);
        setPrefWidth(0);
        setMinWidth(0);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    void show(@Nullable SyncRun run) {
        StageState now = run == null ? StageState.WAITING : run.state(stage);
        SyncCheckpoint at = run == null ? SyncCheckpoint.START : run.at();
        int done = at.tasksDone(stage);
        int left = at.tasksLeft(stage);
        tone(now).applyTo(this);
        state.show(tone(now), Words.TEXT.name("stage.", now));
        bar.setProgress(done == 0 ? 0 : (double) done / (done + left));
        tasks.setText(
                done + left == 0
                        ? Formats.NONE
                        : left == 0
                                ? Words.TEXT.get("stage.tasks", done)
                                : Words.TEXT.get("stage.tasksLeft", left, done + left));
        rows.setText(done == 0 ? "" : rows(at.rows(stage)));
    }

    private String rows(long count) {
        return switch (stage) {
            case TAKE_SNAPSHOTS -> "";
            case FEED_MODELS -> Words.TEXT.get("rows.sent", count);
            case REMOVE_DELETED, REMOVE_DUPLICATES -> Words.TEXT.get("rows.removed", count);
            case FEED_REPORTS -> Words.TEXT.get("rows.published", count);
        };
    }

    private static Tone tone(StageState state) {
        return switch (state) {
            case WAITING, SKIPPED, UNREACHED -> Tone.NEUTRAL;
            case RUNNING -> Tone.INFO;
            case DONE -> Tone.SUCCESS;
            case STOPPED -> Tone.WARNING;
            case FAILED -> Tone.DANGER;
        };
    }
}
