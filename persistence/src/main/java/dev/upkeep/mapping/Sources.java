package dev.upkeep.mapping;

import dev.upkeep.database.BadInputException;
import java.time.ZoneId;
import java.util.Map;

/** A mapping resolved against the database: the application's tables as the features read them. */
public record Sources(Mapping mapping, Map<Section, MappedTable> tables) {
    public boolean has(Section section) {
        return tables.containsKey(section);
    }

    public MappedTable table(Section section) {
        MappedTable table = tables.get(section);
        if (table == null) {
            throw new BadInputException(
                    "The mapping has no [" + section.label() + "] section; add one and run `upkeep attach` again.");
        }
        return table;
    }

    public ZoneId zone() {
        return mapping.zone();
    }

    public IdType idType() {
        return users().idType();
    }

    public UserSource users() {
        return new UserSource(table(Section.USERS));
    }

    public InvoiceSource invoices() {
        return new InvoiceSource(table(Section.INVOICES));
    }

    public EventSource events() {
        return new EventSource(table(Section.EVENTS));
    }

    public AlertSource alerts() {
        return new AlertSource(table(Section.ALERTS));
    }
}
