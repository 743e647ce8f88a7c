package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.Upkeep;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.proposal.Proposals;
import dev.upkeep.proposal.Sample;
import dev.upkeep.proposal.Survey;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Takes a draft mapping through a preview and its SQL to attaching. */
final class WizardViewModel {
    enum Stage {
        MAP,
        PREVIEW,
        SQL
    }

    /** A checked mapping with all that the later stages show of it. */
    record Review(Mapping mapping, List<Sample> samples, String script, Optional<String> recount) {}

    /** The catalog, and the attached mapping or else a proposal. */
    record Start(Survey survey, Map<MappingKey, List<String>> values) {}

    final Read<Start> start;
    final MappingDraft draft = new MappingDraft();
    final ObjectProperty<Stage> stage = new SimpleObjectProperty<>(Stage.MAP);
    final ObjectProperty<Review> review = new SimpleObjectProperty<>();
    final Attempts attempts;

    private final Background background;
    private final Upkeep upkeep;
    private final Proposals proposals;

    WizardViewModel(Background background, Upkeep upkeep) {
        this.background = background;
        attempts = new Attempts(background);
        this.upkeep = upkeep;
        proposals = upkeep.proposals();
        start = background.read();
        start.onValue(begun -> adopt(begun.values()));
        start.load(this::begin);
    }

    Survey survey() {
        return start.current().orElseThrow().survey();
    }

    Optional<CatalogTable> table(Section section) {
        return survey().table(draft.text(section.tableKey()));
    }

    /** The columns of the section's table whose type suits the key. */
    List<String> columnsFor(Section section, MappingKey key) {
        return table(section).stream()
                .flatMap(table -> table.columns().stream())
                .filter(column -> key.kind().accepts(column.type()))
                .map(CatalogColumn::name)
                .toList();
    }

    /** Maps the section to a table, with proposed columns, or to none when the path is empty. */
    void chooseTable(Section section, String path) {
        Survey survey = survey();
        Optional<CatalogTable> chosen = survey.table(path);
        if (chosen.isEmpty()) {
            draft.replace(section.keys(), Map.of());
            return;
        }
        CatalogTable users =
                section == Section.USERS ? chosen.get() : table(Section.USERS).orElse(chosen.get());
        attempts.run(
                () -> proposals.propose(survey, section, chosen.get(), users),
                values -> draft.replace(section.keys(), values));
    }

    /** The values that a list such as the counted statuses can be picked from. It follows the draft. */
    Read<List<String>> valuesOf(Section section, MappingKey columnKey) {
        Read<List<String>> values = background.read();
        Runnable load = () -> {
            String column = draft.text(columnKey);
            Optional<CatalogTable> table =
                    table(section).filter(found -> found.column(column).isPresent());
            values.load(() ->
                    table.map(found -> proposals.commonValues(found, column)).orElse(List.of()));
        };
        draft.value(section.tableKey()).subscribe((before, now) -> load.run());
        draft.value(columnKey).subscribe(now -> load.run());
        return values;
    }

    void open(Path file) {
        attempts.run(() -> MappingFile.read(file), mapping -> adopt(mapping.values()));
    }

    void save(Path file) {
        Map<MappingKey, List<String>> values = draft.snapshot();
        attempts.run(
                () -> {
                    MappingFile.save(new Mapping(values), file);
                    return file;
                },
                saved -> attempts.notice.set(new Notice(Tone.SUCCESS, TEXT.get("wizard.saved", saved.toString()))));
    }

    void next(Runnable attached) {
        switch (stage.get()) {
            case MAP -> check();
            case PREVIEW -> {
                stage.set(Stage.SQL);
                attempts.notice.set(review.get()
                        .recount()
                        .map(words -> new Notice(Tone.WARNING, words))
                        .orElse(Notice.NONE));
            }
            case SQL -> attach(review.get().mapping(), attached);
        }
    }

    void back() {
        attempts.notice.set(Notice.NONE);
        stage.set(stage.get() == Stage.SQL ? Stage.PREVIEW : Stage.MAP);
    }

    private Start begin() {
        Survey survey = proposals.survey();
        return new Start(
                survey,
                upkeep.mapped()
                        .find()
                        .map(sources -> sources.mapping().values())
                        .orElseGet(() -> proposals.propose(survey, ZoneId.systemDefault())));
    }

    private void adopt(Map<MappingKey, List<String>> values) {
        draft.replace(List.of(MappingKey.values()), values);
    }

    private void check() {
        Map<MappingKey, List<String>> values = draft.snapshot();
        attempts.run(() -> review(new Mapping(values)), checked -> {
            review.set(checked);
            stage.set(Stage.PREVIEW);
        });
    }

    private Review review(Mapping mapping) {
        return new Review(
                mapping,
                proposals.preview(mapping),
                upkeep.attachment().script(mapping),
                upkeep.unbackedHistory().recountNotice(mapping));
    }

    private void attach(Mapping mapping, Runnable attached) {
        attempts.run(
                () -> {
                    upkeep.attachment().attach(mapping);
                    return mapping;
                },
                done -> attached.run());
    }
}
