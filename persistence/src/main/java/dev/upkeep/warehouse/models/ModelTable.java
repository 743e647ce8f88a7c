package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The care of one model's table in ClickHouse. */
public record ModelTable(DSLContext tx, ClickHouse clickHouse, Model model) {
    private static final int MERGE_AT_ONE_IN = 10;

    /**
     * Empties the table and starts its load. The reports stay as they are until they are built again.
     *
     * @param position for invoices, the lifetime-value cursor
     */
    public void reset(Sources sources, String incarnation, @Nullable Instant position) {
        Optional<ModelSource> source = ModelSource.of(model, sources);
        source.ifPresent(rows -> SourceKeys.requireUnique(tx, sources, rows));
        clickHouse.truncate(model.table());
        new ChangeQueue(tx, model).clear();
        new Freshness(tx).distrust();
        tx.insertInto(WAREHOUSE_MODELS)
                .set(WAREHOUSE_MODELS.MODEL, model.table())
                .set(WAREHOUSE_MODELS.BASIS, incarnation + " " + ModelState.origin(tx, sources, model))
                .set(WAREHOUSE_MODELS.LOADED, source.isEmpty())
                .setNull(WAREHOUSE_MODELS.LOADED_TO)
                .set(WAREHOUSE_MODELS.POSITION, position)
                .set(WAREHOUSE_MODELS.REPLACED, 0L)
                .set(WAREHOUSE_MODELS.MISFITS, 0L)
                .set(WAREHOUSE_MODELS.MISFIT_EXAMPLES, new String[0])
                .onConflict(WAREHOUSE_MODELS.MODEL)
                .doUpdate()
                .setAllToExcluded()
                .execute();
    }

    /** A merge rewrites the whole table and no answer depends on it, so it waits until it saves a tenth. */
    public boolean isWorthMerging(ModelState state) {
        return state.replaced() > 0 && state.replaced() * MERGE_AT_ONE_IN >= storedRows();
    }

    /** Leaves one version of each row, and returns how many went. Tombstones stay, to mask a late insert. */
    public long merge() {
        long before = storedRows();
        clickHouse.execute("OPTIMIZE TABLE " + model.table() + " FINAL");
        ModelState.update(tx, model, row -> row.set(WAREHOUSE_MODELS.REPLACED, 0L));
        return Math.max(0, before - storedRows());
    }

    private long storedRows() {
        return clickHouse.count(model.table());
    }
}
