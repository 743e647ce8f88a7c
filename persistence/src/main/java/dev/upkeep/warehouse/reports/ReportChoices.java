package dev.upkeep.warehouse.reports;

import static dev.upkeep.schema.generated.Tables.REPORT_ACTIVITY;
import static dev.upkeep.schema.generated.Tables.REPORT_REVENUE;
import static dev.upkeep.schema.generated.Tables.REPORT_STATE;

import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * What the role can filter the reports by.
 *
 * @param asOf the reports count everything committed before this; null if there are none for this role
 * @param currencies the one with the most invoices first
 * @param latest the newest month with any data, not counting the future
 */
public record ReportChoices(
        ReportAccess access,
        @Nullable Instant asOf,
        List<String> tenants,
        List<String> currencies,
        @Nullable YearMonth latest) {
    private static final int MOST_TENANTS = 100_000;

    static ReportChoices read(DSLContext tx) {
        ReportAccess access = ReportAccess.read(tx);
        Optional<Instant> asOf = access.seesAnything() ? asOf(tx) : Optional.empty();
        if (asOf.isEmpty()) {
            return new ReportChoices(access, null, List.of(), List.of(), null);
        }
        return new ReportChoices(access, asOf.get(), tenants(tx), currencies(tx), latest(tx, asOf.get()));
    }

    static Optional<Instant> asOf(DSLContext tx) {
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

    /** The mapping's zone is not known here, and no zone is further ahead than the largest offset. */
    private static @Nullable YearMonth latest(DSLContext tx, Instant asOf) {
        LocalDate today = LocalDate.ofInstant(asOf, ZoneOffset.ofHours(14));
        Field<LocalDate> activity = DSL.coalesce(REPORT_ACTIVITY.MONTH, REPORT_ACTIVITY.COHORT);
        LocalDate latest = tx.fetchValue(DSL.greatest(
                DSL.field(DSL.select(DSL.max(REPORT_REVENUE.MONTH))
                        .from(REPORT_REVENUE)
                        .where(REPORT_REVENUE.MONTH.le(today))),
                DSL.field(DSL.select(DSL.max(activity)).from(REPORT_ACTIVITY).where(activity.le(today)))));
        return latest == null ? null : YearMonth.from(latest);
    }
}
