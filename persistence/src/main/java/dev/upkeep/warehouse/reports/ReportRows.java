package dev.upkeep.warehouse.reports;

import static dev.upkeep.schema.generated.Tables.REPORT_ACTIVITY;
import static dev.upkeep.schema.generated.Tables.REPORT_REVENUE;

import dev.upkeep.export.RowWriter;
import dev.upkeep.mapping.Currencies;
import dev.upkeep.schema.generated.tables.ReportActivity;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Streams a report with a row for each tenant. */
record ReportRows(DSLContext tx, ReportFilter filter, RowWriter out) {
    private static final int FETCH_SIZE = 5000;

    void write(Report report) {
        switch (report) {
            case REVENUE -> revenue();
            case COHORTS -> cohorts();
            case ACTIVE_USERS -> activeUsers();
        }
    }

    private void revenue() {
        tx.selectFrom(REPORT_REVENUE)
                .where(
                        filter.onTenant(REPORT_REVENUE.TENANT),
                        filter.onCurrency(REPORT_REVENUE.CURRENCY),
                        filter.onMonth(REPORT_REVENUE.MONTH))
                .orderBy(REPORT_REVENUE.MONTH, REPORT_REVENUE.TENANT, REPORT_REVENUE.CURRENCY)
                .fetchSize(FETCH_SIZE)
                .fetchLazy()
                .forEach(row -> out.row(
                        row.getMonth() == null ? null : YearMonth.from(row.getMonth()),
                        row.getTenant(),
                        row.getCurrency(),
                        Currencies.scaled(row.getTotal(), row.getCurrency()),
                        row.getInvoices()));
    }

    /** A cohort's own month always has a row, so that a cohort with no activity still shows its size. */
    private void cohorts() {
        ReportActivity rows = REPORT_ACTIVITY;
        Field<LocalDate> month = DSL.coalesce(rows.MONTH, rows.COHORT);
        Field<Long> size = DSL.max(DSL.max(rows.USERS).filterWhere(rows.MONTH.isNull()))
                .over(DSL.partitionBy(rows.COHORT, rows.TENANT));
        Field<Long> active = DSL.coalesce(DSL.max(rows.USERS).filterWhere(rows.MONTH.isNotNull()), 0L);
        tx.select(rows.COHORT, rows.TENANT, month, size, active)
                .from(rows)
                .where(filter.onTenant(rows.TENANT), filter.onMonth(rows.COHORT), month.ge(rows.COHORT))
                .groupBy(rows.COHORT, rows.TENANT, month)
                .orderBy(rows.COHORT, rows.TENANT, month)
                .fetchSize(FETCH_SIZE)
                .fetchLazy()
                .forEach(row -> out.row(
                        YearMonth.from(row.value1()),
                        row.value2(),
                        YearMonth.from(row.value3()),
                        ChronoUnit.MONTHS.between(row.value1(), row.value3()),
                        row.value4(),
                        row.value5()));
    }

    private void activeUsers() {
        ReportActivity rows = REPORT_ACTIVITY;
        tx.select(rows.MONTH, rows.TENANT, DSL.sum(rows.USERS))
                .from(rows)
                .where(rows.MONTH.isNotNull(), filter.onTenant(rows.TENANT), filter.onMonth(rows.MONTH))
                .groupBy(rows.MONTH, rows.TENANT)
                .orderBy(rows.MONTH, rows.TENANT)
                .fetchSize(FETCH_SIZE)
                .fetchLazy()
                .forEach(row -> out.row(YearMonth.from(row.value1()), row.value2(), row.value3()));
    }
}
