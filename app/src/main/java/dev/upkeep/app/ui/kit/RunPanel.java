package dev.upkeep.app.ui.kit;

import dev.upkeep.jobs.Run;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows a job's newest run: state, phase, progress, rate, time left and message, with its controls for admins. */
public final class RunPanel extends VBox {
    private static final Messages TEXT = Messages.KIT;

    private final Label title = Nodes.label("", "strong");
    private final Badge state = new Badge(Tone.NEUTRAL, TEXT.get("run.never"));
    private final Label phase = Nodes.label("", "muted");
    private final TimeLabel ended = Nodes.styled(new TimeLabel(), "muted");
    private final Label figures = Nodes.label("", "muted");
    private final ProgressBar bar = new ProgressBar(0);
    private final Label message = Nodes.hideWhenEmpty(Nodes.paragraph("", "caption"));
    private final HBox controls = Nodes.styled(new HBox(), "row");

    public RunPanel() {
        getStyleClass().addAll("panel", "run-panel");
        title.setMinWidth(USE_PREF_SIZE);
        figures.setMinWidth(USE_PREF_SIZE);
        ended.setAbsent("");
        bar.setMaxWidth(Double.MAX_VALUE);
        Nodes.show(bar, false);
        HBox head = new HBox(title, state, Nodes.hideWhenEmpty(phase), ended, Nodes.spacer(), figures, controls);
        getChildren().addAll(Nodes.styled(head, "row"), bar, message);
    }

    /** Makes a button, usually the page's primary one, start the job. Only admins see it. */
    public static void bindStart(Button button, RunModel model, boolean isAdmin) {
        Nodes.show(button, isAdmin);
        button.disableProperty().bind(model.live());
        button.setOnAction(event -> model.start());
    }

    public void bind(RunModel model, boolean isAdmin) {
        title.setText(model.title());
        if (isAdmin) {
            controls.getChildren().setAll(new RunControls(model));
        }
        model.run().subscribe(run -> {
            if (run != null) {
                show(run);
                figures.setText(model.figures());
            }
        });
    }

    private void show(Run run) {
        boolean finished = run.state().isFinished();
        state.show(run.state());
        phase.setText(finished ? "" : RunWords.phase(run.progress()));
        ended.setTime(run.finishedAt());
        bar.setProgress(finished ? 0 : RunWords.fraction(run));
        bar.setAccessibleText(title.getText());
        Nodes.show(bar, !finished);
        message.setText(run.progress().message());
    }
}
