package dev.upkeep.app.ui.kit;

import atlantafx.base.theme.Styles;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.util.Set;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Pause, Resume and Cancel, each shown while it applies to the run. */
public final class RunControls extends HBox {
    private static final Messages TEXT = Messages.KIT;

    private final ObservableValue<RunState> state;

    public RunControls(RunModel model) {
        getStyleClass().add("row");
        state = model.run().map(Run::state);
        Set<RunState> pausable = Set.of(RunState.QUEUED, RunState.RUNNING);
        Set<RunState> resumable = Set.of(RunState.PAUSING, RunState.PAUSED, RunState.STOPPED);
        Button pause = offer(TEXT.get("run.pause"), Feather.PAUSE, model::pause, pausable::contains);
        Button resume = offer(TEXT.get("run.resume"), Feather.PLAY, model::resume, resumable::contains);
        offer(
                TEXT.get("run.cancel"),
                Feather.X,
                model::cancel,
                now -> pausable.contains(now) || resumable.contains(now));
        handOverFocus(pause, resume);
        handOverFocus(resume, pause);
    }

    private Button offer(String text, Ikon icon, Runnable action, Predicate<RunState> applies) {
        Button button = Nodes.button(text, icon, action, Styles.SMALL);
        Nodes.showWhile(button, state.map(applies::test).orElse(false));
        getChildren().add(button);
        return button;
    }

    /** Otherwise the keyboard would fall on Cancel when the button just pressed disappears. */
    private static void handOverFocus(Button from, Button to) {
        from.visibleProperty().subscribe((before, visible) -> {
            if (!visible && from.isFocused()) {
                Platform.runLater(to::requestFocus);
            }
        });
    }
}
