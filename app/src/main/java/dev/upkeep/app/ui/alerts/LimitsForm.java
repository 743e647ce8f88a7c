package dev.upkeep.app.ui.alerts;

import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.app.ui.kit.Dialogs;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Spinners;
import dev.upkeep.pruning.PruneLimits;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;

/** The dialog for the throttles and the archive. */
final class LimitsForm {
    private static final Messages TEXT = Messages.of("alerts");

    @FXML
    private Spinner<Integer> batch;

    @FXML
    private Spinner<Integer> rate;

    @FXML
    private Spinner<Integer> lag;

    @FXML
    private Spinner<Integer> budget;

    @FXML
    private TextField archive;

    private final Parent root;

    LimitsForm(AlertSettings settings) {
        root = Layouts.load(this, "alerts", "limits");
        PruneLimits limits = settings.limits();
        Spinners.whole(batch, PruneLimits.LEAST_BATCH_MILLIS, PruneLimits.MOST_BATCH_MILLIS, limits.batchMillis());
        Spinners.whole(rate, 0, PruneLimits.MOST_ROWS_PER_SECOND, limits.rowsPerSecond());
        Spinners.whole(lag, 0, PruneLimits.MOST_SECONDS, limits.replicaLagSeconds());
        Spinners.whole(budget, 0, PruneLimits.MOST_SECONDS, limits.budgetSeconds());
        archive.setText(settings.archiveFolder());
    }

    void ask(Dialogs dialogs, AlertsViewModel model) {
        var valid = archive.textProperty().map(folder -> AlertSettings.isArchiveFolder(folder.strip()));
        dialogs.form(TEXT.get("limits.title"), root, TEXT.get("limits.save"), valid, () -> {
            PruneLimits limits = new PruneLimits(batch.getValue(), rate.getValue(), lag.getValue(), budget.getValue());
            String folder = archive.getText().strip();
            model.save(stored -> new AlertSettings(stored.retention(), limits, folder));
        });
    }
}
