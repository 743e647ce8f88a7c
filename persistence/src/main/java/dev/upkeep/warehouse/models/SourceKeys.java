package dev.upkeep.warehouse.models;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** What the application promises about the ids by which the warehouse tells rows apart. */
final class SourceKeys {
    private SourceKeys() {}

    /** Whether a row can be found by its key without a scan. */
    static boolean isIndexed(DSLContext sql, Sources sources, Model model) {
        if (model.isDaily()) {
            return true;
        }
        CatalogColumn id = id(sources, model);
        // An index on char(n) does not serve a comparison as text.
        return !id.baseType().equals("bpchar")
                && new Catalog(sql).isIndexed(table(sources, model).catalog(), id.name());
    }

    /** Two rows with one id would count as one. The table is searched only if no index rules that out. */
    static void requireUnique(DSLContext sql, Sources sources, ModelSource source) {
        Model model = source.model();
        if (model.isDaily() || hasUniqueIndex(sql, table(sources, model), id(sources, model))) {
            return;
        }
        Field<?> id = source.id().source();
        sql.select(id.cast(String.class))
                .from(source.table())
                .where(id.isNotNull())
                .groupBy(id)
                .having(DSL.count().gt(1))
                .limit(1)
                .fetchOptional(0, String.class)
                .ifPresent(repeated -> {
                    throw new UpkeepException("Several " + model.label() + " have the id " + repeated
                            + ", and the warehouse would keep only one; map a column that is unique.");
                });
    }

    private static boolean hasUniqueIndex(DSLContext sql, MappedTable table, CatalogColumn id) {
        return sql.fetchSingle("""
                select exists (select from pg_index join pg_attribute on attrelid = indrelid and attnum = indkey[0]
                  where indrelid = ?::oid and attname = ? and indnkeyatts = 1 and indisunique and indisvalid and indpred is null)
                """, table.catalog().oid(), id.name()).get(0, boolean.class);
    }

    private static MappedTable table(Sources sources, Model model) {
        return sources.table(model == Model.USERS ? Section.USERS : Section.INVOICES);
    }

    private static CatalogColumn id(Sources sources, Model model) {
        return table(sources, model).column(model == Model.USERS ? MappingKey.USERS_ID : MappingKey.INVOICES_ID);
    }
}
