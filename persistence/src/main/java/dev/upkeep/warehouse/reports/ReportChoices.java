package dev.upkeep.warehouse.reports;

import static dev.upkeep.schema.generated.Tables.REPORT_ACTIVITY;
import static dev.upkeep.schema.generated.Tables.REPORT_REVENUE;
import static dev.upkeep.schema.generated.Tables.REPORT_STATE;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * What the role can filter the reports by.
 *
 * @param asOf the reports count everything committed before this; null if there are none for this role
 * @param currencies the one with the most invoices first
 * @param months those with any data, in order
 */
public record ReportChoices(
        ReportAccess access,
        @Nullable Instant asOf,
        List<String> tenants,
        List<String> currencies,
        List<YearMonth> months) {
    private static final int MOST_TENANTS = 100_000;

    static ReportChoices read(DSLContext tx) {
        ReportAccess access = ReportAccess.read(tx);
        Optional<Instant> asOf = access.seesAnything() ? publishedAt(tx) : Optional.empty();
        if (asOf.isEmpty()) {
            return new ReportChoices(access, null, List.of(), List.of(), List.of());
        }
        return new ReportChoices(access, asOf.get(), tenants(tx), currencies(tx), months(tx));
    }

    /** The newest month that has data and had begun, in any zone, when the reports were built. */
    public Optional<YearMonth> latest() {
        return months.stream()
                .filter(month -> asOf != null && !month.isAfter(YearMonth.from(asOf.atOffset(ZoneOffset.ofHours(14)))))
                .max(Comparator.naturalOrder());
    }

    static Optional<Instant> publishedAt(DSLContext tx) {
        return tx.select(REPORT_STATE.AS_OF).from(REPORT_STATE).fetchOptional(REPORT_STATE.AS_OF);
    }

    private static List<String> tenants(DSLContext tx) {
        return tx.select(REPORT_REVENUE.TENANT)
                .from(REPORT_REVENUE)
                .union(DSL.select(REPORT_ACTIVITY.TENANT).from(REPORT_ACTIVITY))
                .orderBy(1)
                .limit(MOST_TENANTS)
                .fetch(REPORT_REVENUE.TENANT);
    }

    private static List<String> currencies(DSLContext tx) {
        return tx.select(REPORT_REVENUE.CURRENCY)
                .from(REPORT_REVENUE)
                .groupBy(REPORT_REVENUE.CURRENCY)
                .orderBy(DSL.sum(REPORT_REVENUE.INVOICES).desc(), REPORT_REVENUE.CURRENCY)
                .limit(1000)
                .fetch(REPORT_REVENUE.CURRENCY);
    }

    private static List<YearMonth> months(DSLContext tx) {
        return tx.select(REPORT_REVENUE.MONTH)
                .from(REPORT_REVENUE)
                .where(REPORT_REVENUE.MONTH.isNotNull())
                .union(DSL.select(DSL.coalesce(REPORT_ACTIVITY.MONTH, REPORT_ACTIVITY.COHORT))
                        .from(REPORT_ACTIVITY))
                .orderBy(1)
                .fetch(row -> YearMonth.from(row.value1()));
    }
}
