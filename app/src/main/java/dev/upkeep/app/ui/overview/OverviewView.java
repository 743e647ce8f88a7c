package dev.upkeep.app.ui.overview;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.app.ui.overview.OverviewViewModel.Ended;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.status.Feature;
import dev.upkeep.status.Notice;
import dev.upkeep.status.Status;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Overview screen. */
public final class OverviewView implements Screen {
    static final Messages TEXT = Messages.of("overview");

    private static final int COLUMNS = 3;

    private final Parent root;
    private final OverviewViewModel model;
    private final Console console;

    @FXML
    private PageHeader header;

    @FXML
    private Button history;

    @FXML
    private StatePane loading;

    @FXML
    private VBox notices;

    @FXML
    private VBox running;

    @FXML
    private GridPane cards;

    @FXML
    private VBox recent;

    @FXML
    private HBox idle;

    @FXML
    private Label upcoming;

    @FXML
    private TimeLabel upcomingTime;

    public OverviewView(Console console) {
        this.console = console;
        model = new OverviewViewModel(
                console.background(),
                console.upkeep().status(),
                console.upkeep().jobs());
        root = Layouts.load(this, "overview", "overview");
        history.setOnAction(event -> console.navigation().open(Destination.JOBS));
        loading.follow(model.status);
        model.status.onValue(status -> showSubtitle());
        model.status.error().subscribe((before, now) -> showSubtitle());
        addCards();
        model.notices()
                .subscribe(now -> notices.getChildren()
                        .setAll(now.stream().map(this::callout).toList()));
        model.running.addListener(this::showRunning);
        model.recentRuns().subscribe(this::showRecent);
        model.status.onValue(this::showNext);
        Nodes.showWhile(idle, Bindings.isEmpty(running.getChildren()));
        Nodes.showWhile(notices, Bindings.isNotEmpty(notices.getChildren()));
        Nodes.showWhile(running, Bindings.isNotEmpty(running.getChildren()));
    }

    @Override
    public Node root() {
        return root;
    }

    /** A status that could not be read again says nothing about the present. */
    private void showSubtitle() {
        header.setSubtitle(model.status
                .current()
                .filter(status -> model.status.error().get().isEmpty())
                .map(status ->
                        TEXT.get("subtitle", OverviewViewModel.urgent(status).size(), status.liveWorkers()))
                .orElse(""));
    }

    private void addCards() {
        List<Feature> features = List.of(Feature.values());
        for (int place = 0; place < features.size(); place++) {
            Parent card = new FeatureCard(features.get(place), model, console).root();
            GridPane.setConstraints(card, place % COLUMNS, place / COLUMNS);
            cards.getChildren().add(place, card);
        }
    }

    private Node callout(Notice notice) {
        Destination remedy = switch (notice.kind()) {
            case NEWER_SCHEMA, TABLE_CHANGED -> Destination.DATABASE;
            default -> Destination.JOBS;
        };
        Long run = notice.runId();
        Hyperlink link = run == null
                ? Nodes.link(
                        TEXT.get("notice.open", remedy.title()),
                        () -> console.navigation().open(remedy))
                : Nodes.link(TEXT.get("notice.run"), () -> console.navigation().openRun(run));
        link.setMinWidth(Region.USE_PREF_SIZE);
        return new Callout(notice.level() == Notice.Level.ERROR ? Tone.DANGER : Tone.WARNING, notice.text(), link);
    }

    private void showRunning(ListChangeListener.Change<? extends RunModel> change) {
        while (change.next()) {
            running.getChildren().remove(change.getFrom(), change.getFrom() + change.getRemovedSize());
            for (RunModel run : change.getAddedSubList()) {
                RunPanel panel = new RunPanel();
                panel.bind(run, console.isAdmin());
                running.getChildren().add(panel);
            }
        }
    }

    private void showNext(Status status) {
        Optional<Schedule> next = OverviewViewModel.nextSchedule(status);
        upcoming.setText(
                next.map(schedule -> TEXT.get("idle.next", schedule.title())).orElse(TEXT.get("idle.unscheduled")));
        upcomingTime.setTime(next.map(Schedule::nextRun).orElse(null));
    }

    private void showRecent(List<Ended> runs) {
        recent.getChildren().setAll(runs.stream().map(this::line).toList());
        if (runs.isEmpty()) {
            recent.getChildren().add(Nodes.paragraph(TEXT.get("recent.none"), "muted"));
        }
    }

    private Node line(Ended run) {
        Tone tone = RunWords.tone(run.state());
        Hyperlink name =
                Nodes.styled(Nodes.link(run.title(), () -> console.navigation().openRun(run.id())), "toned");
        name.setGraphic(new FontIcon(tone.icon()));
        name.setGraphicTextGap(8);
        name.setAccessibleHelp(RunWords.state(run.state()));
        tone.applyTo(name);
        TimeLabel ended = Nodes.styled(new TimeLabel(), "caption");
        ended.setTime(run.at());
        ended.setMinWidth(Region.USE_PREF_SIZE);
        return Nodes.styled(new HBox(name, Nodes.spacer(), ended), "row");
    }
}
