package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_REVIEWS;
import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import dev.upkeep.mapping.InvoiceSource;
import dev.upkeep.rollup.Changes;
import dev.upkeep.schema.generated.tables.LtvTotals;
import java.math.BigDecimal;
import java.util.List;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.ResultQuery;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Adds a range's sums to the indexed totals. */
final class Increments {
    private Increments() {}

    static List<CommonTableExpression<?>> upsert(InvoiceSource invoices, Changes changes) {
        CommonTableExpression<?> sums = DSL.name("sums").as(Sums.of(invoices, changes));
        CommonTableExpression<?> upserted = DSL.name("upserted")
                .as(DSL.insertInto(
                                LTV_TOTALS,
                                List.of(
                                        LTV_TOTALS.USER_ID,
                                        LTV_TOTALS.CURRENCY,
                                        LTV_TOTALS.TOTAL,
                                        LTV_TOTALS.INVOICES,
                                        LTV_TOTALS.LAST_INVOICE_AT))
                        .select(DSL.select(
                                        Sums.USER,
                                        Sums.CURRENCY,
                                        Sums.TOTAL,
                                        Sums.INVOICES,
                                        Sums.orNever(Sums.NEWEST_ADDED))
                                .from(sums)
                                .where(DSL.or(
                                        Sums.TOTAL.ne(BigDecimal.ZERO),
                                        Sums.INVOICES.ne(0L),
                                        Sums.NEWEST_ADDED.isNotNull(),
                                        Sums.NEWEST_REMOVED.isNotNull()))
                                .orderBy(Sums.USER))
                        .onConflict(LTV_TOTALS.USER_ID, LTV_TOTALS.CURRENCY)
                        .doUpdate()
                        .set(LTV_TOTALS.TOTAL, LTV_TOTALS.TOTAL.plus(DSL.excluded(LTV_TOTALS.TOTAL)))
                        .set(LTV_TOTALS.INVOICES, LTV_TOTALS.INVOICES.plus(DSL.excluded(LTV_TOTALS.INVOICES)))
                        .set(
                                LTV_TOTALS.LAST_INVOICE_AT,
                                DSL.greatest(LTV_TOTALS.LAST_INVOICE_AT, DSL.excluded(LTV_TOTALS.LAST_INVOICE_AT)))
                        .returningResult(
                                LTV_TOTALS.USER_ID,
                                LTV_TOTALS.CURRENCY,
                                LTV_TOTALS.INVOICES,
                                LTV_TOTALS.LAST_INVOICE_AT,
                                LTV_TOTALS.NAME));
        return List.of(sums, upserted, DSL.name("reviews").as(reviews(sums, upserted)));
    }

    /** A row that is new, has become empty or has lost its last invoice needs a look at the application's tables. */
    private static ResultQuery<?> reviews(Table<?> sums, Table<?> upserted) {
        LtvTotals now = LTV_TOTALS.as(upserted.getName());
        Condition lostLast =
                DSL.condition(DSL.coalesce(DSL.field(Sums.NEWEST_REMOVED.ge(now.LAST_INVOICE_AT)), DSL.inline(false)));
        return DSL.insertInto(LTV_REVIEWS, LTV_REVIEWS.USER_ID, LTV_REVIEWS.LOST_LAST_INVOICE)
                .select(DSL.select(now.USER_ID, DSL.field(lostLast))
                        .from(upserted)
                        .leftJoin(sums)
                        .on(Sums.USER.eq(now.USER_ID), Sums.CURRENCY.eq(now.CURRENCY), Sums.NEWEST_REMOVED.isNotNull())
                        .where(DSL.or(now.NAME.isNull(), now.INVOICES.eq(0L), lostLast)))
                .returningResult(DSL.one());
    }
}
