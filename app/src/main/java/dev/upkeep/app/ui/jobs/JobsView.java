package dev.upkeep.app.ui.jobs;

import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Parts;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.jobs.Job;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The Jobs screen. */
public final class JobsView implements Screen {
    static final Messages TEXT = Messages.of("jobs");

    private final Parent root;
    private final HistoryViewModel runs;

    @FXML
    private TabPane tabs;

    @FXML
    private Tab history;

    public JobsView(Console console) {
        root = Layouts.load(this, "jobs", "jobs");
        runs = new HistoryViewModel(console.background(), console.upkeep().jobs());
        history.setContent(new HistoryView(runs, console).root());
        tabs.getTabs().add(Parts.tab(TEXT.get("tab.schedules"), () -> schedules(console)));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void showRun(long id) {
        tabs.getSelectionModel().select(history);
        runs.show(id);
    }

    private Node schedules(Console console) {
        SchedulesViewModel model =
                new SchedulesViewModel(console.background(), console.upkeep().schedules());
        Consumer<Job<?>> start = job -> {
            tabs.getSelectionModel().select(history);
            runs.start(job);
        };
        return new SchedulesView(model, console, start).root();
    }

    /** Asks first, unless the job is one that may run unattended. */
    static void confirmStart(Job<?> job, Console console, Runnable start) {
        if (job.isUnattended()) {
            start.run();
        } else {
            console.dialogs()
                    .confirmDanger(
                            TEXT.get("start.title", job.title()),
                            TEXT.get("start.detail"),
                            TEXT.get("start.action"),
                            start);
        }
    }
}
