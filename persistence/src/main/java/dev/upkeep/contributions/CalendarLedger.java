package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CALENDAR_STATE;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.jobs.Progress;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.Ledger;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Adds events up by user and day. */
final class CalendarLedger implements Ledger {
    private static final int STEP_ROWS = 500_000;

    @Override
    public int stepRows(DSLContext tx) {
        return STEP_ROWS;
    }

    @Override
    public List<CommonTableExpression<?>> add(DSLContext tx, Sources sources, Table<?> changes) {
        Snapshot now = Snapshot.read(tx, sources);
        return CountedDays.adding(
                Entries.events(changes, sources.events(), now.rule(), DSL.noCondition()), !now.repairDue());
    }

    /** Starting again would lose pruned history, so what may have been missed is raised afterwards. */
    @Override
    public boolean invalidate(DSLContext tx, Sources sources) {
        if (CursorState.read(tx, Section.EVENTS).position() != null) {
            setRepairDue(tx, true);
        }
        return false;
    }

    /** The recount is one statement, so it sees each event and its logged corrections at the same moment. */
    @Override
    public Optional<Progress> prepare(DSLContext tx, Sources sources) {
        Snapshot now = Snapshot.read(tx, sources);
        CountingRule wanted = CountingRule.of(sources.mapping());
        wanted.store(tx);
        if (now.followsMapping()) {
            return Optional.empty();
        }
        allowLargeSorts(tx);
        CountedDays.add(tx, now.recount(wanted));
        AuditLog.write(tx, "recounted", "calendar", "from " + now.rule().zone() + " to " + wanted.zone());
        return Optional.of(new Progress("Recounting days", 0, 0));
    }

    @Override
    public Optional<Progress> settle(DSLContext tx, Sources sources) {
        Snapshot now = Snapshot.read(tx, sources);
        if (now.repairDue()) {
            allowLargeSorts(tx);
            CountedDays.add(tx, now.shortfalls());
            CountedDays.correctTotals(tx);
            setRepairDue(tx, false);
            return Optional.of(new Progress("Raising low days", 0, 0));
        }
        return RecordedDays.gather(tx) ? Optional.of(new Progress("Finishing", 0, 0)) : Optional.empty();
    }

    static void setRepairDue(DSLContext tx, boolean due) {
        tx.update(CALENDAR_STATE).set(CALENDAR_STATE.REPAIR_DUE, due).execute();
    }

    static void allowLargeSorts(DSLContext tx) {
        Database.setLocal(tx, "work_mem", "128MB");
    }
}
