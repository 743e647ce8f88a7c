package dev.upkeep.app.ui.alerts;

import dev.upkeep.alerts.Retention;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Spinners;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One kind of alert: its retention, what that would delete, and the histogram of its ages. */
final class AgePanel {
    private static final Messages TEXT = Messages.of("alerts");

    private final Parent root;
    private final AgeChart chart;

    @FXML
    private Label title;

    @FXML
    private Label effect;

    @FXML
    private CheckBox expires;

    @FXML
    private Spinner<Integer> days;

    @FXML
    private Label unit;

    @FXML
    private StackPane plot;

    /** The words that differ between the kinds. */
    record Words(String id, String title, String unit, String axis) {}

    AgePanel(Words words, ObjectProperty<Integer> retention, int suggested, boolean editable) {
        root = Layouts.load(this, "alerts", "ages");
        root.setId(words.id());
        VBox.setVgrow(root, Priority.ALWAYS);
        title.setText(words.title());
        unit.setText(words.unit());
        chart = new AgeChart(retention, editable);
        chart.getXAxis().setLabel(words.axis());
        plot.getChildren().add(chart);
        Spinners.whole(days, 1, Retention.MOST_DAYS, suggested);
        days.setAccessibleText(words.title() + ", " + words.unit());
        expires.setDisable(!editable);
        days.disableProperty().bind(expires.selectedProperty().not().or(expires.disabledProperty()));
        retention.subscribe(kept -> {
            expires.setSelected(kept > 0);
            if (kept > 0) {
                days.getValueFactory().setValue(kept);
            }
        });
        expires.setOnAction(event -> retention.set(expires.isSelected() ? days.getValue() : 0));
        days.valueProperty().subscribe((before, kept) -> retention.set(kept));
    }

    Node root() {
        return root;
    }

    void show(AgeBins bins, long all, long expired, boolean sampled) {
        chart.show(bins);
        String share = Formats.percent(all == 0 ? 0 : (double) expired / all);
        effect.setText(
                expires.isSelected()
                        ? TEXT.get("effect", RetentionView.figure(expired, sampled), share)
                        : TEXT.get("effect.none"));
    }
}
