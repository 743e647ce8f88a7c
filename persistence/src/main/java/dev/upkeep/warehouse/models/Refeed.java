package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_QUEUE;

import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import java.time.LocalDate;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Queues rows that have not changed, to be sent again. Keys come from both sides, so rows only ClickHouse has go. */
public record Refeed(DSLContext tx, ClickHouse clickHouse, ModelSource source) {
    private record Key(String id, int day) {}

    /** The rows of these calendar days. */
    public void days(Sources sources, LocalDate first, LocalDate last) {
        Condition within = source.model() == Model.INVOICES
                ? sources.invoices().createdAt().isWithin(first, last)
                : day().between(first, last);
        rows(within, "day BETWEEN " + first.toEpochDay() + " AND " + last.toEpochDay());
    }

    /** The rows that meet a condition on either side. */
    public void rows(Condition inPostgres, String inClickHouse) {
        add(source.id().source().cast(SQLDataType.CLOB), day(), source.table(), inPostgres);
        clickHouse.forEachBatch(
                "SELECT toString(%s), toInt32(ifNull(day, 0)) FROM %s FINAL WHERE %s"
                        .formatted(source.id().name(), source.model().table(), inClickHouse),
                row -> new Key(row.getString(1), row.getInteger(2)),
                this::add);
        new Freshness(tx).distrust();
    }

    private void add(List<Key> keys) {
        add(
                DSL.field("sent.id", SQLDataType.CLOB),
                DSL.field("date '1970-01-01' + sent.day", SQLDataType.LOCALDATE),
                DSL.table(
                        "unnest({0}, {1}) as sent (id, day)",
                        DSL.val(keys.stream().map(Key::id).toArray(String[]::new)),
                        DSL.val(keys.stream().map(Key::day).toArray(Integer[]::new))),
                DSL.noCondition());
    }

    private void add(Field<String> id, Field<LocalDate> day, Table<?> from, Condition where) {
        Field<LocalDate> keyDay = source.model().isDaily() ? day : DSL.castNull(SQLDataType.LOCALDATE);
        tx.insertInto(WAREHOUSE_QUEUE, WAREHOUSE_QUEUE.MODEL, WAREHOUSE_QUEUE.KEY, WAREHOUSE_QUEUE.DAY)
                .select(DSL.select(DSL.val(source.model().table()), id, keyDay)
                        .from(from)
                        .where(where, id.isNotNull()))
                .execute();
    }

    private Field<LocalDate> day() {
        return source.day().source().cast(SQLDataType.LOCALDATE);
    }
}
