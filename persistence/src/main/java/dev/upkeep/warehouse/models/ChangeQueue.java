package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_AHEAD;
import static dev.upkeep.schema.generated.Tables.WAREHOUSE_QUEUE;

import dev.upkeep.warehouse.clickhouse.Column;
import java.util.ArrayList;
import java.util.List;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Record2;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** One model's keys that wait to be looked at again. */
public record ChangeQueue(DSLContext tx, Model model) {
    /** The entries whose ids lie above {@code after} and up to {@code last}. */
    public record Span(long after, long last) {}

    public Condition isEntry() {
        return WAREHOUSE_QUEUE.MODEL.eq(model.table()).and(WAREHOUSE_QUEUE.KEY.isNotNull());
    }

    public int size(int limit) {
        return tx.fetchCount(
                DSL.selectOne().from(WAREHOUSE_QUEUE).where(isEntry()).limit(limit));
    }

    /** Cuts the entries that are there now into spans of up to a size. */
    public List<Span> spans(int size) {
        int entries = size(Integer.MAX_VALUE);
        if (entries == 0) {
            return List.of();
        }
        Table<Record2<Long, Integer>> numbered = DSL.select(
                        WAREHOUSE_QUEUE.ID,
                        DSL.ntile(SecondReader.pieces(entries, size)).over(DSL.orderBy(WAREHOUSE_QUEUE.ID)))
                .from(WAREHOUSE_QUEUE)
                .where(isEntry())
                .asTable("numbered", "id", "span");
        Field<Long> id = DSL.field(DSL.name("id"), Long.class);
        Field<Object> span = DSL.field(DSL.name("span"));
        return tx.select(DSL.min(id), DSL.max(id))
                .from(numbered)
                .groupBy(span)
                .orderBy(span)
                .fetch(row -> new Span(row.value1() - 1, row.value2()));
    }

    /** Asks for the whole model to be loaded again. */
    public void addEverything() {
        tx.insertInto(WAREHOUSE_QUEUE, WAREHOUSE_QUEUE.MODEL)
                .values(model.table())
                .execute();
    }

    boolean isOverrun() {
        return tx.fetchExists(WAREHOUSE_QUEUE, WAREHOUSE_QUEUE.MODEL.eq(model.table()), WAREHOUSE_QUEUE.KEY.isNull());
    }

    public void clear() {
        tx.deleteFrom(WAREHOUSE_QUEUE)
                .where(WAREHOUSE_QUEUE.MODEL.eq(model.table()))
                .execute();
        if (model == Model.INVOICES) {
            tx.deleteFrom(WAREHOUSE_AHEAD).execute();
        }
    }

    /** A statement that takes the entries whose row exists, and returns each such row once. */
    Select<?> takeChanged(ModelSource source, Span span) {
        CommonTableExpression<?> taken = DSL.name("taken")
                .as(DSL.deleteFrom(WAREHOUSE_QUEUE)
                        .using(source.table())
                        .where(isIn(span), source.isQueuedRow())
                        .returningResult(
                                source.columns().stream().map(Column::selected).toList()));
        return DSL.with(taken).selectDistinct(DSL.asterisk()).from(taken);
    }

    /** A statement that takes the entries whose row is gone, and returns each such key once. */
    Select<?> takeDeleted(ModelSource source, Span span) {
        List<CommonTableExpression<?>> parts = new ArrayList<>();
        CommonTableExpression<?> taken = DSL.name("taken")
                .as(DSL.deleteFrom(WAREHOUSE_QUEUE)
                        .where(isIn(span))
                        .andNotExists(DSL.selectOne().from(source.table()).where(source.isQueuedRow()))
                        .returningResult(source.queuedKeys().stream()
                                .map(Column::selected)
                                .toList()));
        parts.add(taken);
        if (model == Model.INVOICES) {
            // The id may come back, and an insert beyond the fence is not logged.
            Select<Record1<String>> gone = DSL.select(
                            DSL.field(DSL.name("taken", "id")).cast(SQLDataType.CLOB))
                    .from(taken);
            parts.add(DSL.name("forgotten")
                    .as(DSL.deleteFrom(WAREHOUSE_AHEAD)
                            .where(WAREHOUSE_AHEAD.KEY.in(gone))
                            .returningResult(DSL.one())));
        }
        return DSL.with(parts).selectDistinct(DSL.asterisk()).from(taken);
    }

    private Condition isIn(Span span) {
        return isEntry().and(WAREHOUSE_QUEUE.ID.gt(span.after())).and(WAREHOUSE_QUEUE.ID.le(span.last()));
    }
}
