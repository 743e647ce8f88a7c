package dev.upkeep.lifetimevalue;

import dev.upkeep.export.RowWriter;
import dev.upkeep.mapping.Currencies;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.tables.records.LtvTotalsRecord;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One customer's spend to date in one currency.
 *
 * @param rank shared by equal totals: one more than the number of customers who have spent more
 * @param currency empty when the invoices name none
 */
public record RankedCustomer(
        long rank,
        UserId user,
        String name,
        String currency,
        BigDecimal total,
        long invoices,
        BigDecimal average,
        @Nullable Instant lastInvoice) {

    /** The columns of an export. */
    public static final List<String> COLUMNS = List.of("rank", "user_id", "name", "currency", "total", "invoices");

    static RankedCustomer of(long rank, LtvTotalsRecord row) {
        return new RankedCustomer(
                rank,
                row.getUserId(),
                row.getName(),
                row.getCurrency(),
                Currencies.scaled(row.getTotal(), row.getCurrency()),
                row.getInvoices(),
                row.getAverage(),
                row.getLastInvoiceAt().equals(Sums.NEVER) ? null : row.getLastInvoiceAt());
    }

    public void writeTo(RowWriter rows) {
        rows.row(rank, user, name, currency, total, invoices);
    }

    /** The average in the currency's own digits. */
    public BigDecimal roundedAverage() {
        return total.divide(
                BigDecimal.valueOf(Math.max(1, invoices)), Currencies.digits(currency), RoundingMode.HALF_UP);
    }
}
