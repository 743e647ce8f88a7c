package dev.upkeep.app.ui.users;

import dev.upkeep.alerts.UserAlerts.Alert;
import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The columns of the invoices and the alerts on a user's page. */
final class UserTables {
    private static final Messages TEXT = Messages.of("users");
    private static final PseudoClass VIEWED = PseudoClass.getPseudoClass("viewed");

    private UserTables() {}

    /** An admin marks an alert by its button, or by Enter on its row. */
    static void alerts(TableView<Alert> table, boolean isAdmin, Consumer<String> mark) {
        Columns.fit(table);
        table.getColumns()
                .setAll(List.of(
                        Columns.node(
                                TEXT.get("alert"), 190, () -> Nodes.label("", "alert-summary"), UserTables::summary),
                        Columns.time(TEXT.get("date"), 120, alert -> Optional.ofNullable(alert.createdAt())),
                        Columns.node(TEXT.get("status"), 116, StackPane::new, (cell, alert) -> {
                            cell.setMaxWidth(Region.USE_PREF_SIZE);
                            cell.getChildren()
                                    .setAll(isAdmin && !alert.viewed() ? markButton(alert, mark) : state(alert));
                        })));
        if (isAdmin) {
            table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                Alert selected = table.getSelectionModel().getSelectedItem();
                if (event.getCode() == KeyCode.ENTER && selected != null && !selected.viewed()) {
                    mark.accept(selected.id());
                }
            });
        }
    }

    private static void summary(Label label, Alert alert) {
        String text = Objects.requireNonNullElse(alert.summary(), TEXT.get("alert.numbered", alert.id()));
        label.setText(text.replace('\n', ' '));
        Nodes.explain(label, () -> text);
        label.pseudoClassStateChanged(VIEWED, alert.viewed());
    }

    private static Node state(Alert alert) {
        return alert.viewed()
                ? new Badge(Tone.NEUTRAL, TEXT.get("alert.viewed"))
                : new Badge(Tone.INFO, TEXT.get("alert.unviewed"));
    }

    private static Node markButton(Alert alert, Consumer<String> mark) {
        Hyperlink link = Nodes.link(TEXT.get("alert.mark"), () -> mark.accept(alert.id()));
        link.setFocusTraversable(false);
        return link;
    }
}
