package dev.upkeep.contributions;

import static dev.upkeep.schema.generated.Tables.CALENDAR_STATE;
import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.jobs.Progress;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.Changes;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.Ledger;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Adds events up by user and day. */
final class CalendarLedger implements Ledger {
    private final int stepRows;

    CalendarLedger(int stepRows) {
        this.stepRows = stepRows;
    }

    @Override
    public int stepRows(DSLContext tx) {
        return stepRows;
    }

    @Override
    public List<CommonTableExpression<?>> add(DSLContext tx, Sources sources, Changes changes) {
        Snapshot now = Snapshot.read(tx, sources);
        // Nearly every event is a group of its own, and the groups are wanted in the key's order.
        Database.setLocal(tx, "enable_hashagg", "off");
        return CountedDays.adding(Entries.events(changes.all(), sources.events(), now.rule(), DSL.noCondition()), now);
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
            if (now.keyed() && now.position() == null && !tx.fetchExists(CONTRIBUTIONS)) {
                CountedDays.dropKey(tx);
            }
            return Optional.empty();
        }
        allowLargeSorts(tx);
        CountedDays.add(tx, now.recount(wanted), now);
        AuditLog.write(tx, "recounted", "calendar", "from " + now.rule().zone() + " to " + wanted.zone());
        return Optional.of(new Progress("Recounting days", 0, 0));
    }

    @Override
    public Optional<Progress> settle(DSLContext tx, Sources sources) {
        Snapshot now = Snapshot.read(tx, sources);
        if (!now.keyed()) {
            CountedDays.restoreKey(tx);
            return Optional.of(new Progress("Finishing", 0, 0));
        }
        if (now.repairDue()) {
            allowLargeSorts(tx);
            CountedDays.add(tx, now.shortfalls(), now);
            CountedDays.correctTotals(tx, now);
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
