package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.warehouse.reports.ReportSummary;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** A row for each cohort and a column for each month since. Every cell states its share, and is shaded by it. */
final class CohortHeatmap {
    private static final int MOST_MONTHS = 60;
    private static final int SHADES = 5;

    private final YearMonth latest;
    private final double highest;

    private CohortHeatmap(List<ReportSummary.Cohort> cohorts, YearMonth latest) {
        this.latest = latest;
        highest = cohorts.stream()
                .flatMap(cohort -> cohort.active().values().stream().map(active -> (double) active / cohort.users()))
                .max(Comparator.naturalOrder())
                .orElse(1.0);
    }

    /** The cohorts must be in order, and at least one. */
    static Node of(List<ReportSummary.Cohort> cohorts, Optional<YearMonth> latest) {
        YearMonth first = cohorts.get(0).month();
        CohortHeatmap heatmap = new CohortHeatmap(cohorts, latest.orElse(first));
        TableView<ReportSummary.Cohort> table = new TableView<>(FXCollections.observableArrayList(cohorts));
        table.getColumns().add(Columns.text(Words.TEXT.get("cohort.month"), 92, cohort -> Words.month(cohort.month())));
        table.getColumns().add(Columns.number(Words.TEXT.get("cohort.users"), 84, ReportSummary.Cohort::users));
        long months = Math.min(MOST_MONTHS, Math.max(0, ChronoUnit.MONTHS.between(first, heatmap.latest)));
        for (int later = 0; later <= months; later++) {
            table.getColumns().add(heatmap.column(later));
        }
        table.setFixedCellSize(25);
        table.getSelectionModel().setCellSelectionEnabled(true);
        return Nodes.styled(table, "cohorts");
    }

    private TableColumn<ReportSummary.Cohort, ReportSummary.Cohort> column(int later) {
        TableColumn<ReportSummary.Cohort, ReportSummary.Cohort> column = Columns.node(
                Integer.toString(later), 50, () -> Nodes.label(""), (label, cohort) -> fill(label, cohort, later));
        column.getStyleClass().add("share");
        return column;
    }

    private void fill(Label label, ReportSummary.Cohort cohort, int later) {
        YearMonth month = cohort.month().plusMonths(later);
        long active = cohort.active().getOrDefault(month, 0L);
        double share = (double) active / cohort.users();
        String words =
                Words.TEXT.get("cohort.cell", active, cohort.users(), Words.month(cohort.month()), Words.month(month));
        label.setVisible(!month.isAfter(latest));
        label.setText(Words.TEXT.get("cohort.share", share));
        label.getStyleClass()
                .setAll("label", "heat", "heat-" + (int) Math.min(SHADES, Math.ceil(share / highest * SHADES)));
        label.setAccessibleText(words);
        Nodes.explain(label, () -> words);
    }
}
