package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.doctor.Checkup;
import dev.upkeep.doctor.Finding;
import dev.upkeep.doctor.MissingIndex;
import java.util.List;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The tab that shows doctor's findings, the worst first. */
final class HealthView {
    private final Console console;
    private final HealthViewModel model;
    private final Parent root;

    @FXML
    private Badge verdict;

    @FXML
    private Label summary;

    @FXML
    private Button build;

    @FXML
    private Button again;

    @FXML
    private StatePane state;

    @FXML
    private VBox findings;

    HealthView(Console console, boolean owner) {
        this.console = console;
        root = Layouts.load(this, "database", "health");
        model = new HealthViewModel(console.background(), console.upkeep().doctor());
        state.follow(model.checkup);
        model.checkup.onValue(this::show);
        Nodes.showWhile(verdict, model.checkup.value().isNotNull());
        Nodes.showWhile(
                build,
                model.checkup
                        .value()
                        .map(found -> owner && !found.missingIndexes().isEmpty())
                        .orElse(false));
        build.disableProperty().bind(model.building);
        build.textProperty().bind(model.building.map(busy -> TEXT.get(busy ? "health.building" : "health.build")));
        build.setOnAction(
                event -> model.checkup.current().map(Checkup::missingIndexes).ifPresent(this::askToBuild));
        again.disableProperty().bind(model.checkup.loading());
        again.setOnAction(event -> model.checkup.reload());
    }

    Node root() {
        return root;
    }

    private void show(Checkup checkup) {
        Finding.Severity worst = checkup.findings().get(0).severity();
        verdict.show(tone(worst), TEXT.name("verdict.", worst));
        summary.setText(TEXT.get(
                "health.summary",
                checkup.count(Finding.Severity.OK),
                checkup.findings().size()));
        findings.getChildren()
                .setAll(checkup.findings().stream().map(HealthView::row).toList());
    }

    private static Node row(Finding finding) {
        HBox badge = new HBox(new Badge(tone(finding.severity()), TEXT.name("severity.", finding.severity())));
        Label topic = Nodes.label(TEXT.name("topic.", finding.topic()), "muted", "finding-topic");
        VBox words = new VBox(Nodes.label(finding.subject(), "strong"), Nodes.paragraph(finding.detail(), "caption"));
        HBox.setHgrow(words, Priority.ALWAYS);
        return Nodes.styled(new HBox(Nodes.styled(badge, "finding-state"), topic, words), "row", "finding");
    }

    private static Tone tone(Finding.Severity severity) {
        return switch (severity) {
            case FAULT -> Tone.DANGER;
            case WARNING -> Tone.WARNING;
            case OK -> Tone.SUCCESS;
        };
    }

    private void askToBuild(List<MissingIndex> indexes) {
        TextArea sql = Nodes.styled(
                new TextArea(
                        indexes.stream().map(index -> index.statement() + ";").collect(Collectors.joining("\n"))),
                "code");
        sql.setEditable(false);
        sql.setWrapText(true);
        sql.setPrefSize(640, 160);
        console.dialogs()
                .form(
                        TEXT.get("health.build.title"),
                        new VBox(10, Nodes.paragraph(TEXT.get("health.build.detail")), sql),
                        TEXT.get("health.build.action"),
                        () -> model.build(indexes));
    }
}
