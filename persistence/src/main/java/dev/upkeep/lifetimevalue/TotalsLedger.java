package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_STATE;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.jobs.Progress;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.Changes;
import dev.upkeep.rollup.Ledger;
import dev.upkeep.schema.generated.tables.records.LtvStateRecord;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;

/** What the snapshot adds invoices into. */
final class TotalsLedger implements Ledger {
    private final int stagedRows;
    private final int upsertedRows;

    TotalsLedger(int stagedRows, int upsertedRows) {
        this.stagedRows = stagedRows;
        this.upsertedRows = upsertedRows;
    }

    @Override
    public int stepRows(DSLContext tx) {
        return Stage.read(tx) == Stage.STAGING ? stagedRows : upsertedRows;
    }

    @Override
    public List<CommonTableExpression<?>> add(DSLContext tx, Sources sources, Changes changes) {
        return Stage.read(tx) == Stage.STAGING
                ? List.of(new FirstBuild(tx, sources).stage(changes))
                : Increments.upsert(sources.invoices(), changes);
    }

    @Override
    public boolean invalidate(DSLContext tx, Sources sources) {
        new FirstBuild(tx, sources).begin();
        return true;
    }

    /** Users who have changed unseen change who is listed where. */
    @Override
    public boolean isOutdated(DSLContext tx, Sources sources) {
        LtvStateRecord state = tx.fetchSingle(LTV_STATE);
        return Stage.of(state) != Stage.STAGING
                && (state.getUsersGeneration() != sources.table(Section.USERS).generation()
                        || UserChanges.LIFETIME_VALUE.isOverrun(tx));
    }

    /** Upserts need the indexes that an interrupted first build has left unbuilt. */
    @Override
    public Optional<Progress> prepare(DSLContext tx, Sources sources) {
        return Stage.read(tx) == Stage.INDEXING ? new FirstBuild(tx, sources).index() : Optional.empty();
    }

    @Override
    public Optional<Progress> settle(DSLContext tx, Sources sources) {
        Stage stage = Stage.read(tx);
        if (stage == Stage.STAGING) {
            return Optional.of(new FirstBuild(tx, sources).load());
        }
        Optional<Progress> indexing = prepare(tx, sources);
        if (indexing.isPresent()) {
            return indexing;
        }
        if (new Listings(tx, sources).review()) {
            return Optional.of(new Progress("Updating customers", 0, 0));
        }
        if (stage != Stage.READY) {
            Stage.READY.enter(tx);
        }
        return Optional.empty();
    }
}
