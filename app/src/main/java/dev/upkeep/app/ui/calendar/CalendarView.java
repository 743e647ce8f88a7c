package dev.upkeep.app.ui.calendar;

import static dev.upkeep.app.ui.calendar.Words.TEXT;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.contributions.CalendarStatus;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schema.UserId;
import java.time.Duration;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The Calendar screen: the activity, and behind a switch the rollup and the pruning of events. */
public final class CalendarView implements Screen {
    private static final Duration REFRESH = Duration.ofSeconds(15);

    private final Parent root;
    private final CalendarViewModel model;

    @FXML
    private PageHeader header;

    @FXML
    private ToggleGroup parts;

    @FXML
    private ToggleButton showActivity;

    @FXML
    private ToggleButton showCheck;

    @FXML
    private ToggleButton showPruning;

    @FXML
    private HBox switcher;

    @FXML
    private Button start;

    @FXML
    private Callout notice;

    @FXML
    private RunPanel run;

    @FXML
    private StackPane body;

    public CalendarView(Console console) {
        root = Layouts.load(this, "calendar", "calendar");
        ContributionCalendar calendar = console.upkeep().calendar();
        model = new CalendarViewModel(console.background(), calendar);
        Read<CalendarStatus> status = console.background().poll(REFRESH, calendar::status);
        RunModel rollup = new RunModel(console.background(), console.upkeep().jobs(), ContributionCalendar.ROLLUP);
        rollup.onRest(ended -> {
            model.reload();
            status.reload();
        });
        run.bind(rollup, console.isAdmin());
        RunPanel.bindStart(start, rollup, console.isAdmin());
        BooleanBinding notable =
                Bindings.createBooleanBinding(() -> needsAttention(rollup.run().get()), rollup.run());
        Nodes.showWhile(
                run,
                showCheck.selectedProperty().or(showActivity.selectedProperty().and(notable)));
        status.onValue(now -> show(now, console.isAdmin()));
        offer(showActivity, new ActivityView(console, model).root());
        offer(showCheck, new CheckView(console, rollup).root());
        offer(showPruning, new RetentionView(console, model::reload).root());
        parts.selectedToggleProperty().subscribe((before, now) -> parts.selectToggle(now == null ? before : now));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void showUser(UserId user) {
        showActivity.setSelected(true);
        model.show(user);
    }

    private void offer(ToggleButton choice, Node part) {
        body.getChildren().add(part);
        Nodes.showWhile(part, choice.selectedProperty());
    }

    private static boolean needsAttention(@Nullable Run rollup) {
        return rollup != null && (!rollup.state().isFinished() || rollup.state() == RunState.FAILED);
    }

    private void show(CalendarStatus status, boolean isAdmin) {
        header.setSubtitle(TEXT.get("subtitle", status.zone().getId()));
        Nodes.show(start, isAdmin && status.hasEvents());
        Nodes.show(switcher, status.hasEvents());
        if (!status.hasEvents()) {
            notice.show(Tone.INFO, TEXT.get("notice.unmapped"));
        } else {
            notice.show(Tone.WARNING, status.recountDue() ? TEXT.get("notice.recount") : "");
        }
    }
}
