package dev.upkeep.access;

import dev.upkeep.capture.Triggers;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** The rights on the application's tables that each kind of work takes. */
public final class Needs {
    private Needs() {}

    /** What a role of this level needs, with the rights on whole tables first. */
    public static List<Privilege> of(Level level, Sources sources) {
        return sources.tables().values().stream()
                .flatMap(table -> switch (level) {
                    case REPORTER -> Stream.<Privilege>empty();
                    case VIEWER -> reading(table);
                    case ADMIN -> Stream.concat(reading(table), working(table));
                })
                .distinct()
                .sorted(Comparator.comparing(privilege -> !privilege.isOnWholeTable()))
                .toList();
    }

    /** What the role that attaches needs: to read the mapped columns, and to put triggers on the captured tables. */
    public static List<Privilege> toAttach(DSLContext sql, Sources sources) {
        Stream<Privilege> triggers = Triggers.CAPTURED.stream()
                .filter(sources::has)
                .flatMap(section ->
                        new Catalog(sql).family(sources.table(section).catalog()).stream())
                .flatMap(table -> Stream.of(Privilege.onSchemaOf(table), Privilege.onTable("trigger", table)));
        return Stream.concat(of(Level.VIEWER, sources).stream(), triggers)
                .distinct()
                .toList();
    }

    /** A check of the badges also reads which version of each user's row it saw. */
    private static Stream<Privilege> reading(MappedTable mapped) {
        CatalogTable table = mapped.catalog();
        boolean badged = mapped.section() == Section.USERS && mapped.has(MappingKey.USERS_UNVIEWED_ALERTS);
        Stream<String> columns = Stream.concat(
                table.columns().stream().map(CatalogColumn::name), badged ? Stream.of("xmin") : Stream.empty());
        return Stream.concat(
                Stream.of(Privilege.onSchemaOf(table)),
                columns.map(column -> Privilege.onColumn("select", table, column)));
    }

    /** PostgreSQL lets a role lock rows only if it may update one of their columns. An archive holds whole alerts. */
    private static Stream<Privilege> working(MappedTable mapped) {
        CatalogTable table = mapped.catalog();
        Stream<Privilege> addressing =
                Stream.of("tableoid", "ctid", "xmax").map(column -> Privilege.onColumn("select", table, column));
        return switch (mapped.section()) {
            case USERS -> updating(mapped, MappingKey.USERS_UNVIEWED_ALERTS);
            case INVOICES -> addressing;
            case EVENTS ->
                Stream.of(addressing, updating(mapped, MappingKey.EVENTS_ID), whole(table, "delete"))
                        .flatMap(part -> part);
            case ALERTS ->
                Stream.of(
                                addressing,
                                updating(mapped, MappingKey.ALERTS_VIEWED_AT),
                                whole(table, "select", "insert", "delete"))
                        .flatMap(part -> part);
        };
    }

    private static Stream<Privilege> updating(MappedTable mapped, MappingKey key) {
        return mapped.mapping().list(key).stream()
                .map(column -> Privilege.onColumn("update", mapped.catalog(), column));
    }

    private static Stream<Privilege> whole(CatalogTable table, String... actions) {
        return Arrays.stream(actions).map(action -> Privilege.onTable(action, table));
    }
}
