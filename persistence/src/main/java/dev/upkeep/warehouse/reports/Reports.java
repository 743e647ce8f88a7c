package dev.upkeep.warehouse.reports;

import dev.upkeep.database.Database;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.export.RowWriter;
import org.jooq.DSLContext;

/** Reads the published reports as the logged-in role. Nothing is cached, so a revocation holds at the next read. */
public final class Reports {
    private final Database database;

    public Reports(Database database) {
        this.database = database;
    }

    public ReportAccess access() {
        return database.consistentRead(ReportAccess::read);
    }

    public ReportChoices choices() {
        return database.consistentRead(ReportChoices::read);
    }

    /** Refuses as a read would, so that a command can do so before it prints a header. */
    public ReportAccess require(ReportFilter filter) {
        return database.consistentRead(tx -> admit(tx, filter));
    }

    public ReportSummary summary(ReportFilter filter) {
        return database.consistentRead(tx -> {
            admit(tx, filter);
            return ReportSummary.read(tx, filter);
        });
    }

    /** Streams a report in the columns of {@link Report#columns}. */
    public void export(Report report, ReportFilter filter, RowWriter out) {
        database.consistentRead(tx -> {
            admit(tx, filter);
            new ReportRows(tx, filter, out).write(report);
            return report;
        });
    }

    private static ReportAccess admit(DSLContext tx, ReportFilter filter) {
        ReportAccess access = ReportAccess.read(tx);
        access.require(filter.tenants());
        if (ReportChoices.publishedAt(tx).isEmpty()) {
            throw new UpkeepException("No report has been built yet; an admin must run `upkeep warehouse connect URL`"
                    + " and `upkeep warehouse sync` first.");
        }
        return access;
    }
}
