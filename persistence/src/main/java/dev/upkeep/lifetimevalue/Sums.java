package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_STAGED;

import dev.upkeep.mapping.InvoiceSource;
import dev.upkeep.rollup.Changes;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.InstantBinding;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import dev.upkeep.schema.generated.tables.LtvStaged;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Signed invoices added up by customer: the one definition of what counts. */
final class Sums {
    /** Stands for "no invoice" in the column of last invoices. */
    static final Instant NEVER = Instant.parse("0001-01-01T00:00:00Z");

    /** Partial sums are read through these fields, whether they are staged or not. */
    static final LtvStaged PART = LTV_STAGED.as("parts");

    static final Field<UserId> USER = DSL.field(DSL.name("sums", "user_id"), UserIdBinding.TYPE);
    static final Field<String> CURRENCY = DSL.field(DSL.name("sums", "currency"), String.class);
    static final Field<BigDecimal> TOTAL = DSL.field(DSL.name("sums", "total"), BigDecimal.class);
    static final Field<Long> INVOICES = DSL.field(DSL.name("sums", "invoices"), Long.class);
    static final Field<Instant> NEWEST_ADDED = DSL.field(DSL.name("sums", "newest_added"), InstantBinding.TYPE);
    static final Field<Instant> NEWEST_REMOVED = DSL.field(DSL.name("sums", "newest_removed"), InstantBinding.TYPE);

    private Sums() {}

    /**
     * The cheap first grouping, in the shape of the staging table. Corrections stay apart by time, so that an edit
     * cancels out while a removal shows.
     */
    static Select<Record> parts(InvoiceSource invoices, Table<?> changes) {
        Field<BigDecimal> amount = invoices.finite(Feed.INVOICE.AMOUNT);
        return DSL.select(List.of(
                        Feed.INVOICE.USER_ID,
                        DSL.sum(Feed.INVOICE.SIGN).as(PART.INVOICES.getName()),
                        DSL.max(Feed.INVOICE.AT).as(PART.LAST_KEY.getName()),
                        Feed.INVOICE.CURRENCY,
                        DSL.sum(DSL.when(Feed.INVOICE.SIGN.gt(DSL.inline((short) 0)), amount)
                                        .otherwise(amount.neg()))
                                .as(PART.AMOUNT.getName())))
                .from(changes)
                .where(Feed.INVOICE.USER_ID.isNotNull(), invoices.counts(Feed.INVOICE.STATUS))
                .groupBy(
                        Feed.INVOICE.USER_ID,
                        Feed.INVOICE.CURRENCY,
                        DSL.when(Feed.INVOICE.OP.ne(DSL.inline(Feed.ROW)), Feed.INVOICE.AT));
    }

    /** One row for each customer and currency, in whole units. */
    static Select<?> merged(InvoiceSource invoices, Table<?> parts) {
        Field<String> currency = invoices.currency(PART.CURRENCY);
        return DSL.select(
                        PART.USER_ID.as(USER.getName()),
                        currency.as(CURRENCY.getName()),
                        invoices.inMajorUnits(DSL.coalesce(DSL.sum(PART.AMOUNT), DSL.inline(BigDecimal.ZERO)), currency)
                                .as(TOTAL.getName()),
                        DSL.sum(PART.INVOICES).cast(Long.class).as(INVOICES.getName()),
                        newest(invoices, PART.INVOICES.gt(DSL.inline(0L))).as(NEWEST_ADDED.getName()),
                        newest(invoices, PART.INVOICES.lt(DSL.inline(0L))).as(NEWEST_REMOVED.getName()))
                .from(parts)
                .groupBy(PART.USER_ID, currency);
    }

    static Select<?> of(InvoiceSource invoices, Table<?> changes) {
        return merged(invoices, parts(invoices, changes).asTable(PART.getName()));
    }

    static Select<?> of(InvoiceSource invoices, Changes changes) {
        return merged(
                invoices,
                parts(invoices, changes.rows())
                        .unionAll(parts(invoices, changes.corrections()))
                        .asTable(PART.getName()));
    }

    static Field<Instant> orNever(Field<Instant> time) {
        return DSL.coalesce(time, DSL.val(NEVER, InstantBinding.TYPE));
    }

    private static Field<Instant> newest(InvoiceSource invoices, Condition parts) {
        return invoices.createdAt()
                .over(DSL.max(PART.LAST_KEY).filterWhere(parts))
                .instant();
    }
}
