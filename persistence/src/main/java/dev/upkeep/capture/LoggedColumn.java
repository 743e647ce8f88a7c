package dev.upkeep.capture;

import static dev.upkeep.schema.generated.Tables.EVENT_CHANGES;
import static dev.upkeep.schema.generated.Tables.INVOICE_CHANGES;

import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.Table;

/**
 * A column that the trigger copies into a correction log.
 *
 * @param template the SQL that turns the stored value, {@code %s}, into the log's type
 */
public record LoggedColumn(Field<?> target, CatalogColumn source, String template) {
    /** The log of invoices or of events. */
    public static Table<?> log(Section section) {
        return section == Section.INVOICES ? INVOICE_CHANGES : EVENT_CHANGES;
    }

    /** The mapped columns that are logged: the time first, then the user. */
    public static List<LoggedColumn> of(Sources sources, Section section) {
        MappedTable table = sources.table(section);
        String id = "%s::" + sources.idType().sqlName();
        Stream<Optional<LoggedColumn>> columns = section == Section.INVOICES
                ? Stream.of(
                        of(table, MappingKey.INVOICES_CREATED_AT, INVOICE_CHANGES.AT, "upkeep.cursor_key(%s)"),
                        of(table, MappingKey.INVOICES_USER_ID, INVOICE_CHANGES.USER_ID, id),
                        of(table, MappingKey.INVOICES_ID, INVOICE_CHANGES.ROW_ID, "%s::text"),
                        of(table, MappingKey.INVOICES_AMOUNT, INVOICE_CHANGES.AMOUNT, "%s::numeric"),
                        of(table, MappingKey.INVOICES_CURRENCY, INVOICE_CHANGES.CURRENCY, "%s::text"),
                        of(table, MappingKey.INVOICES_STATUS, INVOICE_CHANGES.STATUS, "%s::text"))
                : Stream.of(
                        of(table, MappingKey.EVENTS_CREATED_AT, EVENT_CHANGES.AT, "upkeep.cursor_key(%s)"),
                        of(table, MappingKey.EVENTS_USER_ID, EVENT_CHANGES.USER_ID, id),
                        of(table, MappingKey.EVENTS_KIND, EVENT_CHANGES.KIND, "%s::text"));
        return columns.flatMap(Optional::stream).toList();
    }

    private static Optional<LoggedColumn> of(MappedTable table, MappingKey key, Field<?> target, String template) {
        return table.mapping().find(key).map(name -> new LoggedColumn(target, table.column(key), template));
    }

    /** The logged value of a column, given as SQL. */
    public String read(String column) {
        return template.replace("%s", column);
    }
}
