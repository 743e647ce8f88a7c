package dev.upkeep.contributions;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.export.RowWriter;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.rollup.CursorState;
import java.util.List;
import java.util.Locale;

/** Compares the calendar with the events that remain. A day may be higher than they show, but never lower. */
public final class CalendarCheck {
    public static final List<String> COLUMNS = List.of("user_id", "day", "missing");

    /**
     * What a check found.
     *
     * @param lowDays the days of single users that are too low
     * @param wrongTotals the days on which the count for all users is not the sum of theirs
     */
    public record Findings(long lowDays, long wrongTotals) {
        public boolean isClean() {
            return lowDays == 0 && wrongTotals == 0;
        }

        public String describe() {
            String days = lowDays == 0
                    ? "No day is lower than the remaining events show."
                    : String.format(Locale.ROOT, "Days lower than the remaining events show: %,d.", lowDays);
            return wrongTotals == 0
                    ? days
                    : String.format(Locale.ROOT, "%s Days with a wrong total for all users: %,d.", days, wrongTotals);
        }
    }

    private final Database database;

    public CalendarCheck(Database database) {
        this.database = database;
    }

    /** Streams the low days as {@link #COLUMNS}. Events that wait for the rollup raise no alarm. */
    public Findings verify(RowWriter lowDays) {
        return database.consistentRead(tx -> {
            CalendarLedger.allowLargeSorts(tx);
            Snapshot now = Snapshot.read(tx, MappedDatabase.verified(tx, Section.EVENTS));
            return new Findings(now.shortfalls().write(tx, lowDays), CountedDays.wrongTotals(tx, now));
        });
    }

    /** Has the next rollup raise the low days. */
    public void requestRepair() {
        database.transaction(tx -> {
            SchemaVersion.requireWritable(tx);
            CursorState.lock(tx, Section.EVENTS);
            CalendarLedger.setRepairDue(tx, true);
            AuditLog.write(tx, "repaired", "calendar", "");
        });
    }
}
