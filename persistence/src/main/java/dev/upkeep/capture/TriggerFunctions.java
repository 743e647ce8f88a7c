package dev.upkeep.capture;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Scripts;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.StringSubstitutor;

/** Fills the templates of the trigger functions with an application's column names. */
final class TriggerFunctions {
    private static final String BODY_QUOTE = "$upkeep_capture$";

    private final Sources sources;

    TriggerFunctions(Sources sources) {
        this.sources = sources;
    }

    String rows(Section section) {
        List<LoggedColumn> columns = LoggedColumn.of(sources, section);
        return fill(
                "rows.sql",
                Map.of(
                        "section", section.label(),
                        "log", LoggedColumn.log(section).getName(),
                        "time", Scripts.quoted(columns.get(0).source().name()),
                        "read_old", join(columns, "\n      ", column -> assignment("was", "old", column)),
                        "read_new", join(columns, "\n      ", column -> assignment("now", "new", column)),
                        "reading", Scripts.literal("select " + join(columns, ", ", column -> column.read("($1).%I"))),
                        "current_names", currentNames(section),
                        "was_fields",
                                join(
                                        columns,
                                        ", ",
                                        column -> "was." + column.target().getName()),
                        "now_fields",
                                join(
                                        columns,
                                        ", ",
                                        column -> "now." + column.target().getName()),
                        "on_delete", section == Section.EVENTS ? keepDeleted() : ""));
    }

    private String keepDeleted() {
        MappedTable events = sources.table(Section.EVENTS);
        return fill(
                "keep-deleted.sql",
                Map.of("id_name", currentNames(events, List.of(events.column(MappingKey.EVENTS_ID)))));
    }

    String eventStatements() {
        List<LoggedColumn> columns = LoggedColumn.of(sources, Section.EVENTS);
        String keeping = "insert into upkeep.event_changes (op, sign, "
                + join(columns, ", ", column -> column.target().getName()) + ")"
                + " select 'kept', 1, " + join(columns, ", ", column -> column.read("e.%I")) + " from %s e"
                + " where upkeep.key_micros(upkeep.cursor_key(e.%1$I)) > coalesce($2, '-Infinity'::numeric)"
                + " and (e.tableoid = $1 or e.tableoid not in (select tgrelid from pg_trigger where tgname = 'upkeep_truncate'))";
        return fill(
                "event-statements.sql",
                Map.of("keeping", Scripts.literal(keeping), "current_names", currentNames(Section.EVENTS)));
    }

    String users(List<String> readers) {
        Mapping mapping = sources.mapping();
        List<String> watched = mapping.columns(Section.USERS).stream()
                .filter(column ->
                        !mapping.list(MappingKey.USERS_UNVIEWED_ALERTS).contains(column))
                .map(Scripts::quoted)
                .toList();
        return fill(
                "users.sql",
                Map.of(
                        "id", Scripts.quoted(mapping.get(MappingKey.USERS_ID)),
                        "unchanged",
                                join(
                                        watched,
                                        "\n          and ",
                                        column -> "old." + column + "::text is not distinct from new." + column
                                                + "::text"),
                        "readers", "array[" + join(readers, ", ", Scripts::literal) + "]::text[]"));
    }

    private static String assignment(String variable, String row, LoggedColumn column) {
        return variable + "." + column.target().getName() + " := "
                + column.read(row + "." + Scripts.quoted(column.source().name())) + ";";
    }

    private String currentNames(Section section) {
        return currentNames(
                sources.table(section),
                LoggedColumn.of(sources, section).stream()
                        .map(LoggedColumn::source)
                        .toList());
    }

    private static String currentNames(MappedTable table, List<CatalogColumn> columns) {
        return "upkeep.current_names(tg_relid, " + table.catalog().oid() + "::oid, array["
                + join(columns, ", ", column -> Integer.toString(column.number())) + "], array["
                + join(columns, ", ", column -> Scripts.literal(column.name())) + "])";
    }

    private static <T> String join(List<T> items, String separator, Function<T, String> text) {
        return items.stream().map(text).collect(Collectors.joining(separator));
    }

    private static String fill(String template, Map<String, String> values) {
        if (values.values().stream().anyMatch(value -> value.contains(BODY_QUOTE))) {
            throw new BadInputException("A mapped column has " + BODY_QUOTE + " in its name; rename it.");
        }
        return new StringSubstitutor(values)
                .setDisableSubstitutionInValues(true)
                .replace(Scripts.resource("capture/" + template))
                .strip();
    }
}
