package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.CopyButton;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.RunControls;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** One run in full: its state, its error, who started it, and what can be done with it. */
final class RunDetail {
    private static final Messages TEXT = JobsView.TEXT;

    private final Parent root;
    private final HistoryViewModel history;
    private final Console console;

    @FXML
    private Label title;

    @FXML
    private Label number;

    @FXML
    private Badge state;

    @FXML
    private ProgressBar bar;

    @FXML
    private Label progress;

    @FXML
    private Callout message;

    @FXML
    private CopyButton copy;

    @FXML
    private TimeLabel queued;

    @FXML
    private TimeLabel ended;

    @FXML
    private Label took;

    @FXML
    private Label phase;

    @FXML
    private Label starter;

    @FXML
    private Label owner;

    @FXML
    private HBox controls;

    @FXML
    private Button retry;

    RunDetail(HistoryViewModel history, Console console) {
        this.history = history;
        this.console = console;
        root = Layouts.load(this, "jobs", "run");
        history.selected.subscribe(model -> {
            Nodes.show(root, model != null);
            controls.getChildren()
                    .setAll(model != null && console.isAdmin() ? List.of(new RunControls(model)) : List.of());
        });
        history.newest.onValue(newest -> history.selectedRun().ifPresent(this::offerRetry));
        history.selected.flatMap(RunModel::run).subscribe(run -> {
            if (run != null) {
                show(run);
            }
        });
    }

    Parent root() {
        return root;
    }

    private void show(Run run) {
        boolean finished = run.state().isFinished();
        title.setText(history.title(run));
        number.setText(TEXT.get("run.number", Long.toString(run.id())));
        state.show(run.state());
        Nodes.show(bar, !finished);
        Nodes.show(controls, !finished);
        bar.setProgress(finished ? 0 : RunWords.fraction(run));
        progress.setText(RunWords.count(run.progress()));
        message.show(
                run.state() == RunState.FAILED ? Tone.DANGER : Tone.INFO,
                run.progress().message());
        copy.contentProperty().set(run.progress().message());
        Nodes.show(copy, run.state() == RunState.FAILED);
        showFacts(run);
        offerRetry(run);
    }

    private void offerRetry(Run run) {
        Optional<Job<?>> again = history.retryable(run).filter(job -> console.isAdmin());
        boolean continues = history.canContinue(run);
        Nodes.show(retry, again.isPresent());
        retry.setText(TEXT.get(continues ? "run.retry" : "run.again"));
        retry.setOnAction(event -> again.ifPresent(job -> {
            if (!continues) {
                JobsView.confirmStart(job, console, () -> history.start(job));
            } else if (job.isUnattended()) {
                history.retry(run);
            } else {
                console.dialogs()
                        .confirmDanger(
                                TEXT.get("retry.title", job.title()),
                                TEXT.get("retry.detail"),
                                TEXT.get("run.retry"),
                                () -> history.retry(run));
            }
        }));
    }

    private void showFacts(Run run) {
        queued.setTime(run.createdAt());
        ended.setTime(run.finishedAt());
        took.setText(RunWords.took(run));
        phase.setText(run.state() == RunState.SUCCEEDED ? Formats.NONE : orNone(RunWords.phase(run.progress())));
        starter.setText(run.scheduled() ? TEXT.get("run.scheduled") : run.startedBy());
        owner.setText(orNone(run.owner()));
    }

    private static String orNone(String text) {
        return text.isEmpty() ? Formats.NONE : text;
    }
}
