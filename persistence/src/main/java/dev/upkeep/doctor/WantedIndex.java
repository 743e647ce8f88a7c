package dev.upkeep.doctor;

import dev.upkeep.database.Scripts;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * An index that Upkeep's queries rely on. Any b-tree that starts with the first column will do.
 *
 * @param viewed for alerts, the test on {@code viewed_at} that all those queries make; otherwise empty
 */
record WantedIndex(MappedTable table, List<MappingKey> keys, String viewed, String reason) {
    static List<WantedIndex> of(MappedTable table) {
        return switch (table.section()) {
            case USERS -> List.of(plain(table, "each look-up of a user", MappingKey.USERS_ID));
            case INVOICES ->
                List.of(
                        plain(table, "each snapshot", MappingKey.INVOICES_CREATED_AT),
                        plain(
                                table,
                                "each list of a customer's invoices",
                                MappingKey.INVOICES_USER_ID,
                                MappingKey.INVOICES_CREATED_AT));
            case EVENTS ->
                List.of(
                        plain(table, "each rollup and each batch of a prune", MappingKey.EVENTS_CREATED_AT),
                        plain(
                                table,
                                "each list of a user's events",
                                MappingKey.EVENTS_USER_ID,
                                MappingKey.EVENTS_CREATED_AT));
            case ALERTS ->
                List.of(
                        plain(table, "each recount of a user's alerts", MappingKey.ALERTS_USER_ID),
                        new WantedIndex(
                                table,
                                List.of(MappingKey.ALERTS_VIEWED_AT),
                                "IS NOT NULL",
                                "each batch of viewed alerts"),
                        new WantedIndex(
                                table,
                                List.of(MappingKey.ALERTS_CREATED_AT),
                                "IS NULL",
                                "each batch of unviewed alerts"));
        };
    }

    String column() {
        return table.mapping().get(keys.get(0));
    }

    /** Partitions get an index each, since PostgreSQL cannot build one on their parent concurrently. */
    List<MissingIndex> missing(DSLContext sql) {
        Set<Long> lacking = Set.copyOf(sql.resultQuery(
                        """
                select t.oid::bigint from pg_class t
                where t.relkind = 'r' and t.oid = any({0})
                  and not exists (select from pg_index i
                    join pg_class c on c.oid = i.indexrelid join pg_am m on m.oid = c.relam and m.amname = 'btree'
                    join pg_attribute a on a.attrelid = t.oid and a.attnum = i.indkey[0]
                    where i.indrelid = t.oid and i.indisvalid and a.attname = {1}
                      and (i.indpred is null or pg_get_expr(i.indpred, t.oid) = format('(%I %s)', {2}::text, {3}::text)))
                """, table.catalog().family(), DSL.val(column()), DSL.val(viewedColumn()), DSL.val(viewed))
                .fetch(0, Long.class));
        return new Catalog(sql)
                .family(table.catalog()).stream()
                        .filter(member -> lacking.contains(member.oid()))
                        .map(member -> new MissingIndex(member, name(member), definition()))
                        .toList();
    }

    private static WantedIndex plain(MappedTable table, String reason, MappingKey... keys) {
        return new WantedIndex(table, List.of(keys), "", reason);
    }

    /** The numbers keep it apart from the index of another partition, or of a column that was mapped earlier. */
    private String name(CatalogTable member) {
        return "upkeep_" + keys.get(0).path().replace('.', '_') + "_" + member.oid() + "_"
                + Integer.toHexString(definition().hashCode());
    }

    private String definition() {
        String columns = keys.stream()
                .map(key -> Scripts.quoted(table.mapping().get(key)))
                .distinct()
                .collect(Collectors.joining(", ", "(", ")"));
        return viewed.isEmpty()
                ? columns
                : columns + " where " + Scripts.quoted(viewedColumn()) + " " + viewed.toLowerCase(Locale.ROOT);
    }

    private String viewedColumn() {
        return table.mapping().find(MappingKey.ALERTS_VIEWED_AT).orElse("");
    }
}
