package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.app.ui.database.WizardViewModel.Stage;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.proposal.Sample;
import java.util.List;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The attach wizard: the mapping, a preview of rows, and the SQL. */
final class WizardView {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final WizardViewModel model;
    private final Parent root;

    @FXML
    private PageHeader header;

    @FXML
    private HBox stages;

    @FXML
    private StatePane state;

    @FXML
    private ScrollPane form;

    @FXML
    private ScrollPane preview;

    @FXML
    private VBox samples;

    @FXML
    private TextArea script;

    @FXML
    private Callout notice;

    @FXML
    private HBox actions;

    @FXML
    private ProgressIndicator working;

    @FXML
    private Button cancel;

    @FXML
    private Button open;

    @FXML
    private Button save;

    @FXML
    private Button back;

    @FXML
    private Button next;

    WizardView(Console console, Runnable leave) {
        root = Layouts.load(this, "database", "wizard");
        model = new WizardViewModel(console.background(), console.upkeep());
        state.follow(model.start);
        model.start.onValue(start -> {
            form.setContent(new MappingForm(model).build());
            // A scroll pane puts its content in the scene only once it has its skin.
            form.applyCss();
            Platform.runLater(form.getContent().lookup("#time_zone")::requestFocus);
        });
        model.review.subscribe((before, review) -> show(review));
        model.attempts.notice.subscribe(said -> notice.show(said.tone(), MappingForm.inFormWords(said.sentence())));
        bindStages();
        bindActions(console, leave);
    }

    Node root() {
        return root;
    }

    private void bindStages() {
        for (Stage stage : Stage.values()) {
            Label label = Nodes.label(TEXT.name("stage.", stage), "wizard-stage");
            model.stage.subscribe(now -> label.pseudoClassStateChanged(CURRENT, now == stage));
            stages.getChildren().add(label);
        }
        header.subtitleProperty().bind(model.stage.map(stage -> TEXT.name("guide.", stage)));
        Nodes.showWhile(form, model.stage.isEqualTo(Stage.MAP));
        Nodes.showWhile(preview, model.stage.isEqualTo(Stage.PREVIEW));
        Nodes.showWhile(script, model.stage.isEqualTo(Stage.SQL));
    }

    private void bindActions(Console console, Runnable leave) {
        actions.disableProperty().bind(model.attempts.busy);
        // A disabled button loses the keyboard, so each later stage hands it back.
        model.stage.subscribe((before, now) -> next.requestFocus());
        Nodes.showWhile(working, model.attempts.busy);
        Nodes.showWhile(
                open, model.stage.isEqualTo(Stage.MAP).and(model.start.value().isNotNull()));
        Nodes.showWhile(back, model.stage.isNotEqualTo(Stage.MAP));
        next.textProperty().bind(model.stage.map(stage -> TEXT.name("next.", stage)));
        next.disableProperty().bind(model.start.value().isNull());
        cancel.setOnAction(event -> leave.run());
        open.setOnAction(event -> console.files().toOpen("toml").ifPresent(model::open));
        save.setOnAction(event -> console.files().toSave("mapping.toml").ifPresent(model::save));
        back.setOnAction(event -> model.back());
        next.setOnAction(event -> model.next(() -> {
            console.notifier().show(Tone.SUCCESS, TEXT.get("wizard.done"));
            console.connections().reopen(Destination.DATABASE);
        }));
    }

    private void show(WizardViewModel.Review review) {
        script.setText(review.script());
        samples.getChildren()
                .setAll(review.samples().stream()
                        .map(sample -> panel(
                                sample, review.mapping().get(sample.section().tableKey())))
                        .toList());
    }

    private static Node panel(Sample sample, String path) {
        TableView<List<String>> table = new TableView<>(FXCollections.observableArrayList(sample.rows()));
        Columns.fit(table);
        table.setPlaceholder(Nodes.label(TEXT.get("wizard.norows"), "muted"));
        table.setPrefHeight(
                40 + table.getFixedCellSize() * Math.max(1, sample.rows().size()));
        for (String name : sample.columns()) {
            int place = sample.columns().indexOf(name);
            table.getColumns()
                    .add(
                            name.equals("amount")
                                    ? Columns.figure(name, 100, row -> row.get(place))
                                    : Columns.text(
                                            name,
                                            name.matches("name|email|summary|.*_at") ? 160 : 100,
                                            row -> row.get(place)));
        }
        HBox title = new HBox(
                Nodes.label(TEXT.name("section.", sample.section()), "section-title"), Nodes.label(path, "muted"));
        return Nodes.styled(new VBox(Nodes.styled(title, "row", "sample-title"), table), "panel", "flush");
    }
}
