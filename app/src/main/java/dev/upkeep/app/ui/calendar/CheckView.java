package dev.upkeep.app.ui.calendar;

import static dev.upkeep.app.ui.calendar.Words.TEXT;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.contributions.CalendarCheck;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;

/** Checks the calendar against the events. */
final class CheckView {
    private final Parent root;

    @FXML
    private Button verify;

    @FXML
    private Button repair;

    @FXML
    private Callout outcome;

    CheckView(Console console, RunModel rollup) {
        root = Layouts.load(this, "calendar", "check");
        CheckViewModel check = new CheckViewModel(
                console.background(),
                console.upkeep().calendarCheck(),
                rollup,
                console.upkeep().jobs());
        Read<CalendarCheck.Findings> findings = check.findings;
        verify.setOnAction(event -> check.verify());
        verify.disableProperty().bind(findings.loading());
        repair.setOnAction(event -> check.repair());
        repair.disableProperty().bind(rollup.live());
        Nodes.showWhile(
                repair,
                findings.value()
                        .map(found -> console.isAdmin() && !found.isClean())
                        .orElse(false));
        findings.loading().subscribe(() -> show(findings));
        findings.value().subscribe(() -> show(findings));
    }

    Parent root() {
        return root;
    }

    private void show(Read<CalendarCheck.Findings> findings) {
        if (findings.loading().get()) {
            outcome.show(Tone.INFO, TEXT.get("check.running"));
        } else {
            findings.current()
                    .ifPresentOrElse(
                            found -> outcome.show(found.isClean() ? Tone.SUCCESS : Tone.WARNING, found.describe()),
                            () -> outcome.show(Tone.DANGER, findings.error().get()));
        }
    }
}
