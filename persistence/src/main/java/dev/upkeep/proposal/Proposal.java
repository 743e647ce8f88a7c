package dev.upkeep.proposal;

import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.ColumnType;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Picks tables and columns from a survey. It leaves a key out rather than guess without any sign. */
final class Proposal {
    private final Survey survey;

    Proposal(Survey survey) {
        this.survey = survey;
    }

    /** The users, and every other table for which all required keys were found. */
    Map<MappingKey, List<String>> whole() {
        Map<MappingKey, List<String>> values = new EnumMap<>(MappingKey.class);
        Optional<CatalogTable> users = best(survey.tables().stream(), this::likenessToUsers);
        if (users.isEmpty()) {
            return values;
        }
        values.putAll(section(Section.USERS, users.get(), users.get()));
        for (Section section : List.of(Section.INVOICES, Section.ALERTS, Section.EVENTS)) {
            Stream<CatalogTable> unused =
                    survey.tables().stream().filter(table -> !values.containsValue(List.of(table.path())));
            best(unused, table -> likeness(section, table, users.get()))
                    .ifPresent(table -> values.putAll(section(section, table, users.get())));
        }
        if (!values.containsKey(MappingKey.ALERTS_TABLE)) {
            values.remove(MappingKey.USERS_UNVIEWED_ALERTS);
        }
        return values;
    }

    /** The keys of one section, given its table. */
    Map<MappingKey, List<String>> section(Section section, CatalogTable table, CatalogTable users) {
        Map<MappingKey, List<String>> values = new EnumMap<>(MappingKey.class);
        values.put(section.tableKey(), List.of(table.path()));
        for (MappingKey key : section.keys()) {
            if (key.kind().namesColumns()) {
                column(key, table, users).ifPresent(column -> values.put(key, List.of(column)));
            }
        }
        List<String> fullName = Stream.of(named(table, Vocabulary::isGivenName), named(table, Vocabulary::isFamilyName))
                .flatMap(Optional::stream)
                .toList();
        if (section == Section.USERS && fullName.size() == 2) {
            values.put(MappingKey.USERS_NAME, fullName);
        }
        if (values.getOrDefault(MappingKey.INVOICES_AMOUNT, List.of()).stream().anyMatch(Vocabulary::isInMinorUnits)) {
            values.put(MappingKey.INVOICES_MINOR_UNITS, List.of("true"));
        }
        return values;
    }

    private int likenessToUsers(CatalogTable table) {
        int email = byName(MappingKey.USERS_EMAIL, table.columns().stream()).isPresent() ? 10 : 0;
        int signs = Vocabulary.fit(MappingKey.USERS_TABLE, table.name()) + email;
        return signs == 0 ? 0 : signs + 3 * (int) survey.referencesTo(table).count();
    }

    /** Without a telling name, a foreign key and the one column that marks the kind of table will do. */
    private int likeness(Section section, CatalogTable table, CatalogTable users) {
        int name = Vocabulary.fit(section.tableKey(), table.name());
        boolean linked = survey.keysBetween(table.oid(), users.oid()).findAny().isPresent();
        if (name == 0 && !linked) {
            return 0;
        }
        Map<MappingKey, List<String>> found = section(section, table, users);
        boolean complete =
                section.keys().stream().filter(MappingKey::isRequired).allMatch(found::containsKey);
        boolean marked = name > 0 || section != Section.EVENTS || found.containsKey(MappingKey.EVENTS_KIND);
        return complete && marked ? name + (linked ? 8 : 0) + found.size() : 0;
    }

    private Optional<String> column(MappingKey key, CatalogTable table, CatalogTable users) {
        List<CatalogColumn> fitting = table.columns().stream()
                .filter(column -> key.kind().accepts(column.type()))
                .toList();
        return switch (key.label()) {
            case "id" -> id(key, table, fitting);
            case "user_id" -> userId(key, table, users, fitting);
            case "created_at" ->
                byName(key, fitting.stream()).or(() -> key.isRequired() ? onlyTime(fitting) : Optional.empty());
            default -> byName(key, fitting.stream());
        };
    }

    /** A user's id is the column that other tables refer to, which need not be the primary key. */
    private Optional<String> id(MappingKey key, CatalogTable table, List<CatalogColumn> fitting) {
        Stream<String> referred =
                key == MappingKey.USERS_ID ? survey.referencesTo(table).map(Survey.Key::targetColumn) : Stream.empty();
        return Stream.concat(referred, survey.primaryKey(table).stream())
                .filter(name -> table.column(name).filter(fitting::contains).isPresent())
                .findFirst()
                .or(() -> byName(key, fitting.stream()));
    }

    private Optional<String> userId(
            MappingKey key, CatalogTable table, CatalogTable users, List<CatalogColumn> fitting) {
        Optional<ColumnType> type =
                column(MappingKey.USERS_ID, users, users).flatMap(users::column).map(CatalogColumn::type);
        List<CatalogColumn> sameType = fitting.stream()
                .filter(column -> type.equals(Optional.of(column.type())))
                .toList();
        List<String> linked = survey.keysBetween(table.oid(), users.oid())
                .map(Survey.Key::column)
                .toList();
        List<String> elsewhere = survey.keys().stream()
                .filter(other -> other.table() == table.oid() && other.target() != 0 && other.target() != users.oid())
                .map(Survey.Key::column)
                .toList();
        return best(
                        sameType.stream().filter(column -> !elsewhere.contains(column.name())),
                        column -> Vocabulary.fit(key, column.name()) + (linked.contains(column.name()) ? 100 : 0))
                .map(CatalogColumn::name);
    }

    private static Optional<String> onlyTime(List<CatalogColumn> times) {
        List<String> left = times.stream()
                .map(CatalogColumn::name)
                .filter(name -> Vocabulary.fit(MappingKey.ALERTS_VIEWED_AT, name) == 0
                        && !name.matches("(?i)(updated|modified|deleted).*"))
                .toList();
        return left.size() == 1 ? Optional.of(left.get(0)) : Optional.empty();
    }

    private static Optional<String> byName(MappingKey key, Stream<CatalogColumn> columns) {
        return best(columns, column -> Vocabulary.fit(key, column.name())).map(CatalogColumn::name);
    }

    private static Optional<String> named(CatalogTable table, Predicate<String> test) {
        return table.columns().stream().map(CatalogColumn::name).filter(test).findFirst();
    }

    /** The first of those with the highest score above zero. */
    private static <T> Optional<T> best(Stream<T> candidates, ToIntFunction<T> score) {
        return candidates
                .map(candidate -> Map.entry(candidate, score.applyAsInt(candidate)))
                .filter(scored -> scored.getValue() > 0)
                .reduce((first, later) -> later.getValue() > first.getValue() ? later : first)
                .map(Map.Entry::getKey);
    }
}
