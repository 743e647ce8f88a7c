package dev.upkeep.app.ui.ltv;

import static dev.upkeep.app.ui.ltv.Words.TEXT;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.ltv.LifetimeValueViewModel.PastSnapshot;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.TableView;

/** The columns of the snapshot history. */
final class SnapshotTable {
    /** A cursor is a value of the invoices' own time column, which is read as UTC. */
    private static final DateTimeFormatter CURSOR =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private SnapshotTable() {}

    static void bind(TableView<PastSnapshot> table, Read<List<PastSnapshot>> history) {
        table.getColumns()
                .setAll(List.of(
                        Columns.time(
                                TEXT.get("history.started"),
                                105,
                                row -> Optional.of(row.run().createdAt())),
                        Columns.runState(TEXT.get("history.outcome"), 125, PastSnapshot::run),
                        Columns.text(
                                TEXT.get("history.from"),
                                165,
                                row -> row.figures().from() == null
                                        ? TEXT.get("history.first")
                                        : CURSOR.format(row.figures().from())),
                        Columns.text(
                                TEXT.get("history.to"),
                                165,
                                row -> row.figures().to() == null
                                        ? Formats.NONE
                                        : CURSOR.format(row.figures().to())),
                        Columns.number(
                                TEXT.get("invoices"), 95, row -> row.figures().rows()),
                        Columns.number(
                                TEXT.get("history.corrections"),
                                105,
                                row -> row.figures().corrections()),
                        Columns.figure(TEXT.get("history.duration"), 90, row -> RunWords.took(row.run()))));
        Columns.fit(table);
        history.onValue(table.getItems()::setAll);
    }
}
