package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Placeholder;
import dev.upkeep.app.ui.kit.Segments;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportChoices;
import dev.upkeep.warehouse.reports.ReportSummary;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The filters, figures and chart of the chosen report. */
final class ReportsPane {
    private final Parent root;
    private final Console console;
    private final ReportsViewModel model;

    @FXML
    private StatePane available;

    @FXML
    private StackPane unavailable;

    @FXML
    private VBox body;

    @FXML
    private Segments switcher;

    @FXML
    private Button tenants;

    @FXML
    private ComboBox<String> currency;

    @FXML
    private ComboBox<Period> period;

    @FXML
    private Button export;

    @FXML
    private HBox cards;

    @FXML
    private Label heading;

    @FXML
    private TimeLabel asOf;

    @FXML
    private StatePane state;

    ReportsPane(Console console, ReportsViewModel model) {
        this.console = console;
        this.model = model;
        root = Layouts.load(this, "warehouse", "reports");
        switcher.bind(List.of(Report.values()), report -> Words.TEXT.name("report.", report), model.report);
        bindFilters();
        export.setOnAction(event -> console.export(model.report.get().label() + ".csv", model::export));
        available.follow(model.choices);
        state.follow(model.shown);
        model.choices.onValue(this::offer);
        model.shown.value().subscribe(this::draw);
        model.report.subscribe(report -> draw());
    }

    Node root() {
        return root;
    }

    private void bindFilters() {
        tenants.textProperty()
                .bind(model.tenants.map(chosen -> chosen.size() == 1
                        ? Words.tenant(chosen.get(0))
                        : chosen.isEmpty()
                                ? Words.TEXT.get("tenants.all")
                                : Words.TEXT.get("tenants.some", chosen.size())));
        tenants.setOnAction(event -> pickTenants());
        currency.setConverter(Nodes.names(code -> code.isEmpty() ? Words.TEXT.get("currency.none") : code));
        Nodes.showWhile(currency, model.report.isEqualTo(Report.REVENUE));
        period.setConverter(Nodes.names(Period::label));
        follow(currency, model.currency);
        follow(period, model.period);
    }

    private void offer(ReportChoices choices) {
        Nodes.show(body, choices.asOf() != null);
        Nodes.show(unavailable, choices.asOf() == null);
        unavailable
                .getChildren()
                .setAll(
                        choices.access().seesAnything()
                                ? new Placeholder(
                                        Feather.BAR_CHART_2,
                                        Words.TEXT.get("reports.none"),
                                        Words.TEXT.get("reports.noneDetail"))
                                : new Placeholder(
                                        Feather.LOCK,
                                        Words.TEXT.get("reports.refused"),
                                        Words.TEXT.get(
                                                "reports.refusedDetail",
                                                choices.access().role())));
        asOf.setTime(choices.asOf());
        fill(currency, choices.currencies(), model.currencyAmong(choices));
        fill(period, Period.offered(choices), model.period.get());
    }

    private void draw() {
        ReportsViewModel.Shown shown = model.shown.current().orElse(null);
        Report report = model.report.get();
        heading.setText(Words.TEXT.name("heading.", report));
        cards.getChildren().clear();
        state.setContent(shown == null ? new Region() : chart(report, shown));
        if (shown != null) {
            cards.getChildren().addAll(ReportFigures.of(report, shown));
        }
    }

    private static Node chart(Report report, ReportsViewModel.Shown shown) {
        ReportSummary summary = shown.summary();
        if (report == Report.REVENUE && !summary.revenue().isEmpty()) {
            return MonthChart.revenue(
                    summary.revenue(), summary.revenue().get(0).currency());
        }
        if (report == Report.COHORTS && !summary.cohorts().isEmpty()) {
            return CohortHeatmap.of(summary.cohorts(), shown.latest());
        }
        if (report == Report.ACTIVE_USERS && !summary.activeUsers().isEmpty()) {
            return MonthChart.activeUsers(summary.activeUsers());
        }
        return new Placeholder(Feather.FILTER, Words.TEXT.get("reports.empty"), Words.TEXT.get("reports.emptyDetail"));
    }

    private void pickTenants() {
        TenantPicker picker =
                new TenantPicker(model.choices.current().orElseThrow().tenants(), model.tenants.get());
        console.dialogs()
                .form(
                        Words.TEXT.get("tenants.title"),
                        picker,
                        Words.TEXT.get("tenants.apply"),
                        () -> model.tenants.set(picker.chosen()));
    }

    private static <T> void follow(ComboBox<T> box, ObjectProperty<T> chosen) {
        box.valueProperty().subscribe((before, now) -> {
            if (now != null) {
                chosen.set(now);
            }
        });
    }

    private static <T> void fill(ComboBox<T> box, List<T> items, @Nullable T chosen) {
        if (!box.getItems().equals(items)) {
            box.getItems().setAll(items);
        }
        box.setValue(chosen);
    }
}
