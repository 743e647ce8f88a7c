package dev.upkeep.app.ui.calendar;

import static dev.upkeep.app.ui.calendar.Words.TEXT;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Parts;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.Segments;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.contributions.CalendarStatus;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schema.UserId;
import java.time.Duration;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The Calendar screen: the activity, and behind a switch the rollup and the pruning of events. */
public final class CalendarView implements Screen {
    private static final Duration REFRESH = Duration.ofSeconds(15);

    private enum Part {
        ACTIVITY,
        CHECK,
        PRUNING
    }

    private final ObjectProperty<Part> part = new SimpleObjectProperty<>(Part.ACTIVITY);
    private final Parent root;
    private final CalendarViewModel model;

    @FXML
    private PageHeader header;

    @FXML
    private Segments switcher;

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
                run, part.isEqualTo(Part.CHECK).or(part.isEqualTo(Part.ACTIVITY).and(notable)));
        status.onValue(now -> show(now, console.isAdmin()));
        switcher.bind(List.of(Part.values()), choice -> TEXT.name("part.", choice), part);
        Parts.show(body, part, choice -> switch (choice) {
            case ACTIVITY -> new ActivityView(console, model).root();
            case CHECK -> new CheckView(console, rollup).root();
            case PRUNING -> new RetentionView(console, model::reload).root();
        });
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void prepare() {
        model.refresh();
    }

    @Override
    public void showUser(UserId user) {
        part.set(Part.ACTIVITY);
        model.show(user);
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
