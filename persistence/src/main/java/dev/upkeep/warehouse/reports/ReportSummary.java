package dev.upkeep.warehouse.reports;

import static dev.upkeep.schema.generated.Tables.REPORT_ACTIVITY;
import static dev.upkeep.schema.generated.Tables.REPORT_REVENUE;

import dev.upkeep.mapping.Currencies;
import dev.upkeep.schema.generated.tables.ReportActivity;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The reports with their tenants added together, for charts. Each list is in order of month. */
public record ReportSummary(List<Revenue> revenue, List<Active> activeUsers, List<Cohort> cohorts) {
    /** One month's counted invoices in one currency. */
    public record Revenue(YearMonth month, String currency, BigDecimal total, long invoices) {}

    /** The users with a counted invoice or a contribution in a month. */
    public record Active(YearMonth month, long users) {}

    /** The users who signed up in a month, and how many of them were active in each month. */
    public record Cohort(YearMonth month, long users, Map<YearMonth, Long> active) {}

    static ReportSummary read(DSLContext tx, ReportFilter filter) {
        return new ReportSummary(revenue(tx, filter), activeUsers(tx, filter), cohorts(tx, filter));
    }

    private static List<Revenue> revenue(DSLContext tx, ReportFilter filter) {
        return tx.select(
                        REPORT_REVENUE.MONTH,
                        REPORT_REVENUE.CURRENCY,
                        DSL.sum(REPORT_REVENUE.TOTAL),
                        DSL.sum(REPORT_REVENUE.INVOICES))
                .from(REPORT_REVENUE)
                .where(
                        REPORT_REVENUE.MONTH.isNotNull(),
                        filter.onTenant(REPORT_REVENUE.TENANT),
                        filter.onCurrency(REPORT_REVENUE.CURRENCY),
                        filter.onMonth(REPORT_REVENUE.MONTH))
                .groupBy(REPORT_REVENUE.MONTH, REPORT_REVENUE.CURRENCY)
                .orderBy(REPORT_REVENUE.MONTH, REPORT_REVENUE.CURRENCY)
                .fetch(row -> new Revenue(
                        YearMonth.from(row.value1()),
                        row.value2(),
                        Currencies.scaled(row.value3(), row.value2()),
                        row.value4().longValueExact()));
    }

    private static List<Active> activeUsers(DSLContext tx, ReportFilter filter) {
        ReportActivity rows = REPORT_ACTIVITY;
        return tx.select(rows.MONTH, DSL.sum(rows.USERS))
                .from(rows)
                .where(rows.MONTH.isNotNull(), filter.onTenant(rows.TENANT), filter.onMonth(rows.MONTH))
                .groupBy(rows.MONTH)
                .orderBy(rows.MONTH)
                .fetch(row ->
                        new Active(YearMonth.from(row.value1()), row.value2().longValueExact()));
    }

    private static List<Cohort> cohorts(DSLContext tx, ReportFilter filter) {
        ReportActivity rows = REPORT_ACTIVITY;
        List<Cohort> cohorts = new ArrayList<>();
        tx.select(rows.COHORT, rows.MONTH, DSL.sum(rows.USERS))
                .from(rows)
                .where(filter.onTenant(rows.TENANT), filter.onMonth(rows.COHORT))
                .and(rows.MONTH.isNull().or(rows.MONTH.ge(rows.COHORT)))
                .groupBy(rows.COHORT, rows.MONTH)
                .orderBy(rows.COHORT, rows.MONTH.asc().nullsFirst())
                .forEach(row -> {
                    long users = row.value3().longValueExact();
                    if (row.value2() == null) {
                        cohorts.add(new Cohort(YearMonth.from(row.value1()), users, new HashMap<>()));
                    } else {
                        cohorts.get(cohorts.size() - 1).active().put(YearMonth.from(row.value2()), users);
                    }
                });
        return cohorts;
    }
}
