package dev.upkeep.proposal;

import dev.upkeep.mapping.AlertSource;
import dev.upkeep.mapping.EventSource;
import dev.upkeep.mapping.InvoiceSource;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.mapping.UserSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** A few rows of one table as Upkeep will read them, each value as text. */
public record Sample(Section section, List<String> columns, List<List<String>> rows) {
    private static final int ROWS = 8;
    private static final int LONGEST_VALUE = 200;

    static Sample of(DSLContext sql, Sources sources, Section section) {
        Map<String, Field<?>> fields = new LinkedHashMap<>();
        switch (section) {
            case USERS -> users(fields, sources.users());
            case INVOICES -> invoices(fields, sources.invoices());
            case EVENTS -> events(fields, sources.events());
            case ALERTS -> alerts(fields, sources.alerts());
        }
        List<Field<String>> texts = fields.values().stream()
                .map(field -> DSL.coalesce(DSL.left(field.cast(SQLDataType.CLOB), LONGEST_VALUE), ""))
                .toList();
        List<List<String>> rows = sql.select(texts)
                .from(sources.table(section).table())
                .limit(ROWS)
                .fetch(row -> row.intoStream().map(String::valueOf).toList());
        return new Sample(section, List.copyOf(fields.keySet()), rows);
    }

    private static void users(Map<String, Field<?>> fields, UserSource users) {
        fields.put("id", users.id());
        fields.put("name", users.name());
        optional(fields, users.mapped(), MappingKey.USERS_EMAIL);
        optional(fields, users.mapped(), MappingKey.USERS_TENANT);
        users.createdAt().ifPresent(time -> fields.put("created_at", local(time)));
        optional(fields, users.mapped(), MappingKey.USERS_UNVIEWED_ALERTS);
    }

    private static void invoices(Map<String, Field<?>> fields, InvoiceSource invoices) {
        fields.put("id", invoices.id());
        fields.put("user_id", invoices.userId());
        fields.put("created_at", local(invoices.createdAt()));
        fields.put("amount", invoices.amount());
        fields.put("currency", invoices.currency(invoices.storedCurrency()));
        optional(fields, invoices.mapped(), MappingKey.INVOICES_STATUS);
        fields.put("counted", yesOrNo(invoices.counts(invoices.status())));
    }

    private static void events(Map<String, Field<?>> fields, EventSource events) {
        fields.put("id", events.id());
        fields.put("user_id", events.userId());
        fields.put("created_at", local(events.createdAt()));
        optional(fields, events.mapped(), MappingKey.EVENTS_KIND);
        optional(fields, events.mapped(), MappingKey.EVENTS_SUMMARY);
        fields.put("counted", yesOrNo(events.counts(events.kind())));
    }

    private static void alerts(Map<String, Field<?>> fields, AlertSource alerts) {
        fields.put("id", alerts.id());
        fields.put("user_id", alerts.userId());
        fields.put("created_at", local(alerts.createdAt()));
        fields.put("viewed_at", local(alerts.viewedAt()));
        optional(fields, alerts.mapped(), MappingKey.ALERTS_SUMMARY);
    }

    private static void optional(Map<String, Field<?>> fields, MappedTable table, MappingKey key) {
        if (table.has(key)) {
            fields.put(key.label(), table.text(key));
        }
    }

    private static Field<String> local(TimeColumn time) {
        return DSL.field(
                "to_char({0} at time zone {1}, 'YYYY-MM-DD HH24:MI')",
                SQLDataType.CLOB, time.instant(), DSL.inline(time.zone().getId()));
    }

    private static Field<String> yesOrNo(Condition counts) {
        return DSL.when(DSL.trueCondition().and(counts), "yes").otherwise("no");
    }
}
