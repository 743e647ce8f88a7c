package dev.upkeep.proposal;

import dev.upkeep.database.Database;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingCheck;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** What the attach wizard asks of the database. Nothing here changes it. */
public final class Proposals {
    private static final int SAMPLED_ROWS = 20_000;
    private static final int MOST_VALUES = 40;

    private final Database database;

    public Proposals(Database database) {
        this.database = database;
    }

    public Survey survey() {
        return database.consistentRead(Survey::of);
    }

    /** A likely mapping, in the given zone if the server knows it. It may lack required keys. */
    public Map<MappingKey, List<String>> propose(Survey survey, ZoneId zone) {
        Map<MappingKey, List<String>> values = new Proposal(survey).whole();
        values.put(MappingKey.TIME_ZONE, List.of(survey.zones().contains(zone.getId()) ? zone.getId() : "UTC"));
        return withStatuses(survey, values);
    }

    /** The likely keys of one section, for a table that the user chose. */
    public Map<MappingKey, List<String>> propose(
            Survey survey, Section section, CatalogTable table, CatalogTable users) {
        return withStatuses(survey, new Proposal(survey).section(section, table, users));
    }

    /** The commonest values of a column among the table's first rows. */
    public List<String> commonValues(CatalogTable table, String column) {
        Field<String> value = DSL.field(DSL.name("value"), SQLDataType.CLOB);
        return database.sql()
                .select(value)
                .from(DSL.select(DSL.field(DSL.name(column))
                                .cast(SQLDataType.CLOB)
                                .as(value))
                        .from(DSL.table(table.sqlName()))
                        .limit(SAMPLED_ROWS)
                        .asTable("sampled"))
                .where(DSL.length(value).between(1, 200))
                .groupBy(value)
                .orderBy(DSL.count().desc(), value)
                .limit(MOST_VALUES)
                .fetch(value);
    }

    /** Checks the mapping as attach would, and reads a few rows of each table through it. */
    public List<Sample> preview(Mapping mapping) {
        return database.consistentRead(tx -> {
            Sources sources = MappingCheck.resolve(tx, mapping);
            return mapping.sections().stream()
                    .map(section -> Sample.of(tx, sources, section))
                    .toList();
        });
    }

    /** A status column stays without counted statuses when none reads as paid, so that the user has to choose. */
    private Map<MappingKey, List<String>> withStatuses(Survey survey, Map<MappingKey, List<String>> values) {
        for (String column : values.getOrDefault(MappingKey.INVOICES_STATUS, List.of())) {
            String path =
                    values.getOrDefault(MappingKey.INVOICES_TABLE, List.of()).get(0);
            List<String> paid = paidStatuses(survey.table(path).orElseThrow(), column);
            if (!paid.isEmpty()) {
                values.put(MappingKey.INVOICES_COUNTED_STATUSES, paid);
            }
        }
        return values;
    }

    private List<String> paidStatuses(CatalogTable table, String column) {
        try {
            return commonValues(table, column).stream()
                    .filter(Vocabulary::meansPaid)
                    .toList();
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure) == SqlFailure.PRIVILEGE) {
                return List.of();
            }
            throw failure;
        }
    }
}
