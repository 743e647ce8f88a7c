package dev.upkeep.app.ui.pruning;

import static dev.upkeep.app.ui.pruning.BatchWords.TEXT;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.pruning.DryRun;
import dev.upkeep.pruning.Reference;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What a prune would delete, as the content of its confirmation. */
public final class DryRunPane extends ScrollPane {
    private static final int SAMPLES = 3;

    /** The sentence comes first, and says what is kept and whether the delete can be undone. */
    public DryRunPane(String sentence, DryRun dryRun) {
        HBox passes = Nodes.styled(new HBox(), "cards");
        dryRun.passes().forEach(pass -> passes.getChildren().add(card(pass)));
        VBox content = new VBox(12, Nodes.paragraph(sentence), passes);
        for (Reference reference : dryRun.references()) {
            Tone tone = reference.effect() == Reference.Effect.BLOCKS ? Tone.DANGER : Tone.WARNING;
            content.getChildren().add(new Callout(tone, reference.describe()));
        }
        dryRun.warnings().forEach(warning -> content.getChildren().add(new Callout(Tone.INFO, warning)));
        if (dryRun.rows() > 0) {
            content.getChildren().addAll(Nodes.label(TEXT.get("dry.sample"), "strong"), samples(dryRun));
        }
        content.setPrefWidth(620);
        content.setPadding(new Insets(0, 12, 0, 0));
        setContent(content);
        setFitToWidth(true);
        setPrefViewportHeight(Math.min(
                460,
                330 + 60.0 * (dryRun.references().size() + dryRun.warnings().size())));
        getStylesheets().add(Layouts.stylesheet("pruning"));
    }

    private static Node card(DryRun.Share pass) {
        return new FigureCard(
                BatchWords.phase(pass.pass()),
                Formats.number(pass.rows()),
                TEXT.get("dry.note", pass.users(), BatchWords.range(pass.oldest(), pass.newest())));
    }

    private static Node samples(DryRun dryRun) {
        GridPane grid = Nodes.styled(new GridPane(), "facts");
        for (DryRun.Share pass : dryRun.passes()) {
            pass.samples().stream()
                    .limit(SAMPLES)
                    .forEach(row -> grid.addRow(
                            grid.getRowCount(),
                            cell(BatchWords.phase(pass.pass()), 80, "muted"),
                            cell(BatchWords.day(row.at()), 100, "muted"),
                            cell(TEXT.get("dry.user", Objects.toString(row.user(), Formats.NONE)), 110, "muted"),
                            cell(Objects.toString(row.summary(), TEXT.get("dry.id", row.id())), 260)));
        }
        return grid;
    }

    private static Label cell(String text, double width, String... styles) {
        Label cell = Nodes.label(text.replaceAll("\\s+", " "), styles);
        cell.setMaxWidth(width);
        return cell;
    }
}
