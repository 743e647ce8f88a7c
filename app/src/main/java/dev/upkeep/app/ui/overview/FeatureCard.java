package dev.upkeep.app.ui.overview;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Run;
import dev.upkeep.status.Backlog;
import dev.upkeep.status.Feature;
import dev.upkeep.status.FeatureStatus;
import dev.upkeep.status.Health;
import java.time.Instant;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import org.kordamp.ikonli.javafx.FontIcon;

/** One feature's health, freshness, backlog, last and next run, and main action. */
final class FeatureCard {
    private static final Messages TEXT = OverviewView.TEXT;

    private final Parent root;
    private final Feature feature;
    private final OverviewViewModel model;
    private final Console console;

    @FXML
    private FontIcon icon;

    @FXML
    private Hyperlink title;

    @FXML
    private Badge health;

    @FXML
    private Label meaning;

    @FXML
    private TimeLabel fresh;

    @FXML
    private Label backlog;

    @FXML
    private TimeLabel last;

    @FXML
    private Label outcome;

    @FXML
    private TimeLabel next;

    @FXML
    private Button action;

    FeatureCard(Feature feature, OverviewViewModel model, Console console) {
        this.feature = feature;
        this.model = model;
        this.console = console;
        root = Layouts.load(this, "overview", "feature");
        root.setId("card-" + feature.key());
        icon.setIconCode(screen(feature).icon());
        title.setText(screen(feature).title());
        title.setOnAction(event -> open());
        Nodes.hideWhenEmpty(last);
        meaning.setText(TEXT.name("fresh.", feature));
        model.status.onValue(status -> show(status.of(feature), status.at()));
    }

    static Destination screen(Feature feature) {
        return switch (feature) {
            case LIFETIME_VALUE -> Destination.LIFETIME_VALUE;
            case CALENDAR -> Destination.CALENDAR;
            case ALERTS -> Destination.ALERTS;
            case USERS -> Destination.USERS;
            case WAREHOUSE -> Destination.WAREHOUSE;
        };
    }

    Parent root() {
        return root;
    }

    private void show(FeatureStatus status, Instant now) {
        health.show(tone(status.health()), TEXT.name("health.", status.health()));
        fresh.setTime(status.freshAsOf());
        backlog.setText(
                Optional.ofNullable(status.backlog()).map(FeatureCard::words).orElse(Formats.NONE));
        Optional<Run> run = status.lastRun();
        last.setTime(run.map(Run::finishedAt).orElse(null));
        outcome.setText(run.map(newest -> RunWords.state(newest.state())).orElse(Formats.NONE));
        next.setTime(status.nextRun().filter(now::isBefore).orElse(null));
        next.setAbsent(TEXT.get(status.nextRun().isPresent() ? "card.due" : "card.unscheduled"));
        offer(status);
    }

    /** The button is never disabled, which would pass the keyboard on to the next card's action. */
    private void offer(FeatureStatus status) {
        Optional<Run> live = status.lastRun().filter(run -> run.state().isLive());
        if (live.isPresent()) {
            offer(
                    TEXT.get("notice.run"),
                    () -> console.navigation().openRun(live.get().id()));
        } else if (!console.isAdmin()) {
            offer(TEXT.get("card.open"), this::open);
        } else if (status.health() == Health.OFF) {
            offer(TEXT.get("card.setup"), this::open);
        } else {
            offer(TEXT.name("start.", feature), model.startsHere(feature) ? () -> model.start(feature) : this::open);
        }
    }

    private void offer(String text, Runnable effect) {
        action.setText(text);
        action.setOnAction(event -> effect.run());
    }

    private void open() {
        console.navigation().open(screen(feature));
    }

    private static String words(Backlog waiting) {
        if (waiting.count() == 0) {
            return TEXT.get("card.nothing");
        }
        return TEXT.get(waiting.capped() ? "card.backlog.capped" : "card.backlog", waiting.count(), waiting.unit());
    }

    private static Tone tone(Health health) {
        return switch (health) {
            case OFF -> Tone.NEUTRAL;
            case NEW -> Tone.INFO;
            case OK -> Tone.SUCCESS;
            case WARNING -> Tone.WARNING;
            case FAILING -> Tone.DANGER;
        };
    }
}
