package dev.upkeep.lifetimevalue;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.Currencies;
import dev.upkeep.mapping.InvoiceSource;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/** One customer's invoices, read live from the application's table. */
public final class CustomerInvoices {
    /**
     * One invoice.
     *
     * @param counted whether its status is one that counts towards spend
     * @param day in the mapping's zone
     */
    public record Invoice(
            String id,
            @Nullable Instant at,
            @Nullable BigDecimal amount,
            String currency,
            @Nullable String status,
            boolean counted,
            @Nullable LocalDate day) {}

    /** What the customer had spent by the end of a day on which they were invoiced. */
    public record SpendByDay(LocalDate day, BigDecimal cumulative) {}

    private final Database database;
    private final MappedDatabase mapped;

    CustomerInvoices(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
    }

    /** The newest invoices first, counted or not. */
    public List<Invoice> newest(UserId user, int limit) {
        Sources sources = mapped.sources();
        InvoiceSource invoices = sources.invoices();
        return database.sql()
                .select(
                        invoices.id(),
                        invoices.createdAt().instant(),
                        invoices.amount(),
                        invoices.currency(invoices.storedCurrency()),
                        invoices.status(),
                        DSL.field(DSL.trueCondition().and(invoices.counts(invoices.status()))),
                        day(invoices))
                .from(invoices.table())
                .where(invoices.userId().eq(sources.idType().value(user)))
                .orderBy(
                        invoices.createdAt().key().desc().nullsLast(),
                        invoices.mapped()
                                .field(MappingKey.INVOICES_ID, SQLDataType.OTHER)
                                .desc())
                .limit(limit)
                .fetch(row -> new Invoice(
                        row.value1(),
                        row.value2(),
                        row.value3() == null ? null : Currencies.scaled(row.value3(), row.value4()),
                        row.value4(),
                        row.value5(),
                        Boolean.TRUE.equals(row.value6()),
                        row.value7()));
    }

    /** Oldest first. Invoices without a date are in the sum from the start, so that it ends at the total. */
    public List<SpendByDay> cumulativeSpend(UserId user, String currency) {
        Sources sources = mapped.sources();
        InvoiceSource invoices = sources.invoices();
        Field<LocalDate> day = day(invoices);
        Field<BigDecimal> cumulative = DSL.sum(DSL.coalesce(DSL.sum(invoices.amount()), DSL.inline(BigDecimal.ZERO)))
                .over(DSL.orderBy(day.asc().nullsFirst()));
        return database
                .sql()
                .select(day, cumulative)
                .from(invoices.table())
                .where(
                        invoices.userId().eq(sources.idType().value(user)),
                        invoices.counts(invoices.status()),
                        invoices.currency(invoices.storedCurrency()).eq(currency))
                .groupBy(day)
                .orderBy(day)
                .fetch()
                .stream()
                .filter(row -> row.value1() != null)
                .map(row -> new SpendByDay(row.value1(), Currencies.scaled(row.value2(), currency)))
                .toList();
    }

    private static Field<LocalDate> day(InvoiceSource invoices) {
        return DSL.when(invoices.createdAt().isFinite(), invoices.createdAt().day());
    }
}
