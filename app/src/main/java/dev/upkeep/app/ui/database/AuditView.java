package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PagedRows;
import dev.upkeep.app.ui.kit.PagedTable;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.audit.AuditLog;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** The tab that shows the audit log, newest first. */
final class AuditView {
    private final Parent root;

    @FXML
    private Button refresh;

    @FXML
    private StatePane state;

    @FXML
    private TableView<AuditLog.Entry> table;

    AuditView(Console console) {
        root = Layouts.load(this, "database", "audit");
        AuditLog log = console.upkeep().audit();
        PagedRows<AuditLog.Entry> rows = new PagedRows<>(console.background());
        Runnable fromTheTop =
                () -> rows.show((last, limit) -> log.before(last == null ? Long.MAX_VALUE : last.id(), limit));
        table.getColumns()
                .setAll(List.of(
                        Columns.time(TEXT.get("audit.when"), 110, entry -> Optional.of(entry.at())),
                        Columns.text(TEXT.get("audit.who"), 150, AuditLog.Entry::role),
                        Columns.text(TEXT.get("audit.action"), 110, AuditLog.Entry::action),
                        Columns.text(TEXT.get("audit.subject"), 170, AuditLog.Entry::subject),
                        Columns.text(TEXT.get("audit.detail"), 300, AuditLog.Entry::detail)));
        PagedTable.bind(table, rows);
        Columns.onOpen(
                table,
                entry -> console.dialogs()
                        .show(entry.role() + " " + entry.action() + " " + entry.subject(), detail(entry)));
        state.follow(rows);
        refresh.setOnAction(event -> fromTheTop.run());
        fromTheTop.run();
        // A tab's content is made visible each time the tab is chosen.
        root.parentProperty().flatMap(Node::visibleProperty).subscribe((before, shown) -> {
            if (Boolean.FALSE.equals(before) && Boolean.TRUE.equals(shown)) {
                fromTheTop.run();
            }
        });
    }

    Node root() {
        return root;
    }

    private static Node detail(AuditLog.Entry entry) {
        TextArea text = Nodes.styled(new TextArea(entry.detail()), "code");
        text.setEditable(false);
        text.setWrapText(true);
        return new VBox(8, Nodes.label(Formats.exact(entry.at()), "muted"), text);
    }
}
