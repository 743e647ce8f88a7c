package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import java.util.Objects;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** What the ranking can be sorted by. Ties are broken by user id, in the same direction. */
public enum RankingSort {
    TOTAL,
    NAME,
    INVOICES,
    AVERAGE,
    LAST_INVOICE;

    Field<?> column() {
        return switch (this) {
            case TOTAL -> LTV_TOTALS.TOTAL;
            case NAME -> LTV_TOTALS.NAME;
            case INVOICES -> LTV_TOTALS.INVOICES;
            case AVERAGE -> LTV_TOTALS.AVERAGE;
            case LAST_INVOICE -> LTV_TOTALS.LAST_INVOICE_AT;
        };
    }

    Field<?> valueOf(RankedCustomer row) {
        return DSL.val(
                switch (this) {
                    case TOTAL -> row.total();
                    case NAME -> row.name();
                    case INVOICES -> row.invoices();
                    case AVERAGE -> row.average();
                    case LAST_INVOICE -> Objects.requireNonNullElse(row.lastInvoice(), Sums.NEVER);
                },
                column());
    }
}
