package dev.upkeep.app.ui.pruning;

import static dev.upkeep.app.ui.pruning.BatchWords.TEXT;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Dialogs;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.pruning.Batch;
import java.time.Instant;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The columns of a table of batches, and the detail that a row opens to. */
final class BatchTable {
    private BatchTable() {}

    static void fill(TableView<Batch.Logged> table, Dialogs dialogs) {
        Columns.fit(table);
        table.getColumns()
                .setAll(List.of(
                        Columns.number(TEXT.get("batch.number"), 60, Batch.Logged::number),
                        Columns.text(
                                TEXT.get("batch.phase"),
                                90,
                                row -> BatchWords.phase(row.batch().phase())),
                        Columns.text(
                                TEXT.get("batch.range"),
                                230,
                                row -> BatchWords.range(
                                        tally(row).oldest(), tally(row).newest())),
                        Columns.figure(
                                TEXT.get("batch.rows"),
                                80,
                                row -> figure(tally(row).rows())),
                        Columns.figure(
                                TEXT.get("batch.users"),
                                80,
                                row -> figure(tally(row).users())),
                        Columns.figure(TEXT.get("batch.took"), 90, row -> BatchWords.took(row.batch())),
                        Columns.<Batch.Logged, Badge>node(
                                TEXT.get("batch.outcome"),
                                190,
                                Badge::new,
                                (badge, row) ->
                                        badge.show(BatchWords.tone(row.batch()), BatchWords.outcome(row.batch())))));
        Columns.onOpen(table, row -> dialogs.show(TEXT.get("batch.title", row.number()), detail(row)));
    }

    private static Node detail(Batch.Logged row) {
        Batch batch = row.batch();
        GridPane facts = Nodes.styled(new GridPane(), "facts");
        add(facts, TEXT.get("batch.at"), Formats.exact(row.at()));
        add(facts, TEXT.get("batch.phase"), BatchWords.phase(batch.phase()));
        add(facts, TEXT.get("batch.size"), Formats.number(batch.size()));
        add(facts, TEXT.get("batch.rows"), Formats.number(batch.tally().rows()));
        add(facts, TEXT.get("batch.users"), Formats.number(batch.tally().users()));
        add(facts, TEXT.get("batch.skipped"), Formats.number(batch.tally().skipped()));
        add(facts, TEXT.get("batch.oldest"), exact(batch.tally().oldest()));
        add(facts, TEXT.get("batch.newest"), exact(batch.tally().newest()));
        add(facts, TEXT.get("batch.took"), BatchWords.took(batch));
        add(facts, TEXT.get("batch.delay"), TEXT.get("millis", batch.delay().toMillis()));
        VBox detail = new VBox(
                12,
                new Badge(BatchWords.tone(batch), BatchWords.outcome(batch)),
                Nodes.paragraph(TEXT.name("explain.", batch.outcome()), "muted"),
                facts);
        detail.setPrefWidth(420);
        detail.getStylesheets().add(Layouts.stylesheet("pruning"));
        return detail;
    }

    private static void add(GridPane facts, String name, String value) {
        facts.addRow(facts.getRowCount(), Nodes.label(name, "muted"), Nodes.label(value));
    }

    private static String figure(int count) {
        return count == 0 ? Formats.NONE : Formats.number(count);
    }

    private static String exact(@Nullable Instant time) {
        return time == null ? Formats.NONE : Formats.exact(time);
    }

    private static Batch.Tally tally(Batch.Logged row) {
        return row.batch().tally();
    }
}
