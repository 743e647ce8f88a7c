package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.ValueKind;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PrefixSelectionComboBox;

/** A card for each section of the mapping, with a control for each key. */
final class MappingForm {
    private final WizardViewModel model;
    private final MappingDraft draft;

    MappingForm(WizardViewModel model) {
        this.model = model;
        draft = model.draft;
    }

    /** A sentence about the mapping file, with its keys named as the form names them. */
    static String inFormWords(String sentence) {
        String words = sentence;
        for (Section section : Section.values()) {
            for (MappingKey key : section.keys()) {
                String field = key == section.tableKey() ? TEXT.get("key.table") : TEXT.name("key.", key);
                words = words.replaceAll(
                        "(?<!\\S)" + Pattern.quote(key.path()) + "(?![\\w/]|\\.\\w)",
                        TEXT.get("wizard.field", TEXT.name("section.", section), field));
            }
        }
        return words;
    }

    Node build() {
        GridPane cards = Nodes.styled(new GridPane(), "mapping-cards");
        ColumnConstraints half = new ColumnConstraints();
        half.setPercentWidth(50);
        cards.getColumnConstraints().setAll(List.of(half, half));
        cards.addRow(0, zone(MappingKey.TIME_ZONE), zone(MappingKey.STORED_TIME_ZONE));
        cards.addRow(1, card(Section.USERS), card(Section.INVOICES));
        cards.addRow(2, card(Section.EVENTS), card(Section.ALERTS));
        return cards;
    }

    private Node zone(MappingKey key) {
        ComboBox<String> zones = choice(key, zone -> draft.set(key, zone));
        offer(zones, key, model.survey().zones());
        return Nodes.styled(new VBox(row(key, zones, TEXT.name("key.", key))), "panel");
    }

    private Node card(Section section) {
        MappingKey tableKey = section.tableKey();
        ComboBox<String> tables = choice(tableKey, path -> model.chooseTable(section, path));
        offer(
                tables,
                tableKey,
                model.survey().tables().stream().map(CatalogTable::path).toList());
        VBox keys = new VBox(6);
        section.keys().stream()
                .filter(key -> key != tableKey)
                .forEach(key -> keys.getChildren().add(row(key, control(section, key), TEXT.name("key.", key))));
        Nodes.showWhile(keys, draft.value(tableKey).map(path -> !path.isEmpty()));
        HBox title = row(tableKey, tables, TEXT.name("section.", section));
        title.getChildren().get(0).getStyleClass().setAll("label", "section-title", "key-name");
        return Nodes.styled(new VBox(title, keys), "panel");
    }

    private Control control(Section section, MappingKey key) {
        return switch (key.kind()) {
            case FLAG -> flag(key);
            case WORD -> word(key);
            case WORDS -> values(section, key);
            case ANY_COLUMNS -> columns(section, key);
            default -> column(section, key);
        };
    }

    private Control column(Section section, MappingKey key) {
        ComboBox<String> columns = choice(key, name -> draft.set(key, name));
        draft.value(section.tableKey()).subscribe(table -> offer(columns, key, model.columnsFor(section, key)));
        return columns;
    }

    private Control columns(Section section, MappingKey key) {
        ListChoice columns = new ListChoice(draft, key, TEXT.get("wizard.choose"));
        draft.value(section.tableKey()).subscribe(table -> columns.offer(model.columnsFor(section, key)));
        return columns;
    }

    private Control values(Section section, MappingKey key) {
        MappingKey column = MappingDraft.columnOf(key).orElseThrow();
        ListChoice values = new ListChoice(
                draft, key, TEXT.get(key == MappingKey.EVENTS_COUNTED_KINDS ? "wizard.all" : "wizard.choose"));
        values.allowTyping();
        values.disableProperty().bind(draft.value(column).map(List::isEmpty));
        model.valuesOf(section, column).onValue(values::offer);
        return values;
    }

    private Control flag(MappingKey key) {
        CheckBox box = new CheckBox(TEXT.get("wizard.minor"));
        draft.value(key).subscribe(value -> box.setSelected(value.contains("true")));
        box.setOnAction(event -> draft.set(key, box.isSelected() ? "true" : ""));
        return box;
    }

    private Control word(MappingKey key) {
        TextField field = new TextField();
        field.setPromptText(TEXT.get("wizard.currency"));
        draft.value(key).subscribe(value -> {
            if (!field.getText().equals(draft.text(key))) {
                field.setText(draft.text(key));
            }
        });
        field.textProperty().subscribe((before, now) -> draft.set(key, now));
        return field;
    }

    /** Shows the key's value, and reports only what the user picks. The empty text stands for no value. */
    private ComboBox<String> choice(MappingKey key, Consumer<String> picked) {
        PrefixSelectionComboBox<String> box = new PrefixSelectionComboBox<>();
        box.setLookup((unused, typed) ->
                box.getItems().stream().filter(name -> isFoundBy(name, typed)).findFirst());
        box.setConverter(Nodes.names(name -> name.isEmpty() ? TEXT.get(nothing(key)) : name));
        draft.value(key).subscribe(value -> box.setValue(draft.text(key)));
        box.valueProperty().subscribe((before, now) -> {
            if (now != null && !now.equals(draft.text(key))) {
                picked.accept(now);
            }
        });
        return box;
    }

    /** Typing finds a name by its start or by its last part, such as a zone's city. Only letters and digits arrive. */
    private static boolean isFoundBy(String name, String typed) {
        return Stream.of(name, name.replaceFirst(".*[./]", ""))
                .anyMatch(part ->
                        part.replaceAll("[^\\p{L}\\p{N}]", "").regionMatches(true, 0, typed, 0, typed.length()));
    }

    private void offer(ComboBox<String> box, MappingKey key, List<String> names) {
        box.setValue(null);
        box.getItems().setAll(Stream.concat(Stream.of(""), names.stream()).toList());
        box.setValue(draft.text(key));
    }

    private static String nothing(MappingKey key) {
        if (key == MappingKey.STORED_TIME_ZONE) {
            return "wizard.utc";
        }
        boolean optionalTable = key.kind() == ValueKind.TABLE && key != MappingKey.USERS_TABLE;
        return key.isRequired() && !optionalTable ? "wizard.choose" : "wizard.unmapped";
    }

    private static HBox row(MappingKey key, Control control, String name) {
        Label label = Nodes.label(name, "muted", "key-name");
        label.setLabelFor(control);
        Nodes.explain(label, key::path);
        control.setId(key.path().replace('.', '-'));
        control.setPrefWidth(200);
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        return Nodes.styled(new HBox(label, Nodes.styled(control, "small")), "row", "key-row");
    }
}
