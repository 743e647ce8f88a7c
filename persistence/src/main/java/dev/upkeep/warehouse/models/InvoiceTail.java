package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.INVOICE_CHANGES;
import static dev.upkeep.schema.generated.Tables.WAREHOUSE_AHEAD;
import static dev.upkeep.schema.generated.Tables.WAREHOUSE_QUEUE;

import dev.upkeep.mapping.InvoiceSource;
import java.time.Instant;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * The changes to invoices that no trigger has queued yet: corrections that the lifetime-value snapshot has not
 * consumed, and rows beyond the position.
 */
public record InvoiceTail(DSLContext tx, InvoiceSource invoices, Instant position) {
    /** The ids, some of them twice. */
    public Select<Record1<String>> ids() {
        return logged().unionAll(
                        DSL.select(invoices.id()).from(invoices.table()).where(isUnseen()));
    }

    /** How many there are, counted up to a limit. */
    public int size(int limit) {
        Table<?> some = DSL.selectFrom(ids().asTable("ids")).limit(2 * limit).asTable("some");
        return Math.min(limit, tx.fetchCount(DSL.selectDistinct(DSL.asterisk()).from(some)));
    }

    /** Queues them all, and remembers the rows beyond the position. */
    public void enqueue() {
        tx.deleteFrom(WAREHOUSE_AHEAD).where(WAREHOUSE_AHEAD.AT.le(position)).execute();
        CommonTableExpression<?> seen = DSL.name("seen")
                .as(DSL.insertInto(WAREHOUSE_AHEAD, WAREHOUSE_AHEAD.KEY, WAREHOUSE_AHEAD.AT)
                        .select(DSL.select(invoices.id(), invoices.createdAt().keyValue())
                                .from(invoices.table())
                                .where(isUnseen(), invoices.id().isNotNull()))
                        .onConflictDoNothing()
                        .returningResult(WAREHOUSE_AHEAD.KEY));
        Field<String> key = DSL.field(DSL.name("key"), SQLDataType.CLOB);
        tx.with(seen)
                .insertInto(WAREHOUSE_QUEUE, WAREHOUSE_QUEUE.MODEL, WAREHOUSE_QUEUE.KEY)
                .select(DSL.select(DSL.inline(Model.INVOICES.table()), key)
                        .from(DSL.select(key).from(seen).union(logged()).asTable("ids")))
                .execute();
    }

    private static Select<Record1<String>> logged() {
        return DSL.select(INVOICE_CHANGES.ROW_ID)
                .from(INVOICE_CHANGES)
                .where(INVOICE_CHANGES.OP.eq("change"), INVOICE_CHANGES.ROW_ID.isNotNull());
    }

    private Condition isUnseen() {
        return invoices.createdAt()
                .key()
                .gt(position)
                .and(invoices.createdAt().isFinite())
                .andNotExists(DSL.selectOne().from(WAREHOUSE_AHEAD).where(WAREHOUSE_AHEAD.KEY.eq(invoices.id())));
    }
}
