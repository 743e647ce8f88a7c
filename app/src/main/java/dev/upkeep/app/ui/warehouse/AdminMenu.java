package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.verify.Verification;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.PasswordField;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What an admin can do besides a sync, each with its question. */
final class AdminMenu {
    private static final int LISTED_RANGES = 8;

    private final Console console;
    private final PipelineViewModel model;

    AdminMenu(Console console, PipelineViewModel model) {
        this.console = console;
        this.model = model;
    }

    List<MenuItem> items() {
        return List.of(
                whenIdle(Words.TEXT.get("verify"), () -> model.verify(this::showVerdict)),
                whenIdle(Words.TEXT.get("refeed"), this::refeed),
                whenIdle(Words.TEXT.get("rerun"), this::rerun),
                whenIdle(Words.TEXT.get("reload"), this::reload),
                new SeparatorMenuItem(),
                item(Words.TEXT.get("password"), this::password),
                whenIdle(Words.TEXT.get("disconnect"), this::disconnect));
    }

    private void showVerdict(Verification found) {
        if (found.agrees()) {
            console.notifier().show(Tone.SUCCESS, found.describe());
            return;
        }
        String ranges = found.differences().stream()
                .limit(LISTED_RANGES)
                .map(range -> Words.TEXT.get(
                        "verify.range",
                        range.model().label(),
                        range.range(),
                        range.postgresRows(),
                        range.clickHouseRows()))
                .collect(Collectors.joining("\n"));
        console.dialogs()
                .confirm(
                        Words.TEXT.get("verify.differs"),
                        found.describe() + "\n\n" + ranges,
                        Words.TEXT.get("verify.repair"),
                        model::repair);
    }

    private void refeed() {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        DatePicker first = new DatePicker(today.minusDays(7));
        DatePicker last = new DatePicker(today);
        ObservableValue<Boolean> valid = Bindings.createBooleanBinding(
                () -> first.getValue() != null
                        && last.getValue() != null
                        && !first.getValue().isAfter(last.getValue()),
                first.valueProperty(),
                last.valueProperty());
        HBox days = new HBox(
                12, labelled(Words.TEXT.get("refeed.first"), first), labelled(Words.TEXT.get("refeed.last"), last));
        console.dialogs()
                .form(
                        Words.TEXT.get("refeed.title"),
                        explained(Words.TEXT.get("refeed.detail"), days),
                        Words.TEXT.get("refeed.action"),
                        valid,
                        () -> model.refeed(first.getValue(), last.getValue()));
    }

    private void rerun() {
        ComboBox<Stage> stage = new ComboBox<>(FXCollections.observableArrayList(Stage.values()));
        stage.setConverter(Nodes.names(Stage::title));
        stage.setValue(Stage.FEED_REPORTS);
        console.dialogs()
                .form(
                        Words.TEXT.get("rerun.title"),
                        explained(Words.TEXT.get("rerun.detail"), labelled(Words.TEXT.get("history.stage"), stage)),
                        Words.TEXT.get("rerun.action"),
                        stage.valueProperty().isNotNull(),
                        () -> model.rerunFrom(stage.getValue()));
    }

    private void reload() {
        console.dialogs()
                .confirm(
                        Words.TEXT.get("reload.title"),
                        Words.TEXT.get("reload.detail"),
                        Words.TEXT.get("reload.action"),
                        model::reload);
    }

    private void password() {
        PasswordField password = new PasswordField();
        console.dialogs()
                .form(
                        Words.TEXT.get("password.title"),
                        explained(
                                Words.TEXT.get("connect.passwordNote"),
                                labelled(Words.TEXT.get("connect.password"), password)),
                        Words.TEXT.get("password.action"),
                        () -> model.usePassword(password.getText()));
    }

    private void disconnect() {
        console.dialogs()
                .confirmDanger(
                        Words.TEXT.get("disconnect.title"),
                        Words.TEXT.get("disconnect.detail"),
                        Words.TEXT.get("disconnect.action"),
                        model::disconnect);
    }

    private MenuItem whenIdle(String text, Runnable action) {
        MenuItem item = item(text, action);
        item.disableProperty().bind(model.sync.live().or(model.verifying));
        return item;
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> action.run());
        return item;
    }

    private static Node explained(String detail, Node fields) {
        return new VBox(12, Nodes.paragraph(detail, "muted"), fields);
    }

    private static Node labelled(String text, Node field) {
        Label label = Nodes.label(text, "caption");
        label.setLabelFor(field);
        return new VBox(4, label, field);
    }
}
