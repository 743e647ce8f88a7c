package dev.upkeep.warehouse.reports;

import static dev.upkeep.schema.generated.Tables.REPORT_ACTIVITY;
import static dev.upkeep.schema.generated.Tables.REPORT_REVENUE;
import static dev.upkeep.schema.generated.Tables.REPORT_STATE;

import dev.upkeep.database.Database;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Replaces PostgreSQL's copy of the reports in the caller's transaction, so a reader sees all old or all new. */
public final class Publication {
    private static final long MOST_ROWS = 10_000_000;

    /** The first day of a month that is counted as year * 12 + month; null for null and for zero. */
    private static final String FIRST_DAY =
            "if(%1$s > 0, printf('%%04d-%%02d-01', intDiv(assumeNotNull(%1$s) - 1, 12), (assumeNotNull(%1$s) - 1) %% 12 + 1), NULL)";

    private final DSLContext tx;

    public Publication(DSLContext tx) {
        this.tx = tx;
        Database.setLocal(tx, "row_security", "on");
    }

    /** Returns the number of rows published. */
    public long publish(ClickHouse clickHouse) {
        long rows = clickHouse.counts(List.of("revenue", "activity"), table -> table).values().stream()
                .mapToLong(Long::longValue)
                .sum();
        if (rows > MOST_ROWS) {
            throw new UpkeepException(String.format(
                    Locale.ROOT,
                    "The reports have %,d rows and at most %,d are published; map a tenant column with fewer values.",
                    rows,
                    MOST_ROWS));
        }
        replace(REPORT_REVENUE, clickHouse, """
                SELECT formatRowNoNewline('JSONEachRow', tenant, month, currency, total, invoices)
                FROM (SELECT * REPLACE (%s AS month) FROM revenue)
                """.formatted(FIRST_DAY.formatted("month")));
        replace(REPORT_ACTIVITY, clickHouse, """
                SELECT formatRowNoNewline('JSONEachRow', tenant, cohort, month, users)
                FROM (SELECT * REPLACE (%s AS cohort, %s AS month) FROM activity)
                """.formatted(
                        FIRST_DAY.formatted("cohort"), FIRST_DAY.formatted("month")));
        return rows;
    }

    public boolean exists() {
        return tx.fetchExists(REPORT_STATE);
    }

    /** Says that the published reports count everything committed before this moment. */
    public void declareCurrent(Instant asOf) {
        tx.insertInto(REPORT_STATE, REPORT_STATE.AS_OF)
                .values(asOf)
                .onConflict(REPORT_STATE.ONLY_ROW)
                .doUpdate()
                .set(REPORT_STATE.AS_OF, asOf)
                .execute();
    }

    public void withdraw() {
        List.<Table<?>>of(REPORT_REVENUE, REPORT_ACTIVITY, REPORT_STATE)
                .forEach(table -> tx.deleteFrom(table).execute());
    }

    /** COPY is refused under row-level security, so the rows travel as JSON objects, whose numbers are exact. */
    private void replace(Table<?> table, ClickHouse clickHouse, String query) {
        tx.deleteFrom(table).execute();
        clickHouse.forEachBatch(query, row -> row.getString(1), objects -> insert(table, objects));
    }

    private void insert(Table<?> table, List<String> objects) {
        tx.execute(
                "insert into {0} select * from json_populate_recordset(null::{0}, {1}::json)",
                table.getQualifiedName(), DSL.val("[" + String.join(",", objects) + "]"));
    }
}
