package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The care of one model's table in ClickHouse. */
public record ModelTable(DSLContext tx, ClickHouse clickHouse, Model model) {
    private static final int MERGE_AT_ONE_IN = 10;
    private static final int EXAMPLES = 5;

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
        tx.update(WAREHOUSE_MODELS)
                .set(WAREHOUSE_MODELS.REPLACED, 0L)
                .where(WAREHOUSE_MODELS.MODEL.eq(model.table()))
                .execute();
        return Math.max(0, before - storedRows());
    }

    /** Records the rows whose values did not arrive as they were. The inner query lets FINAL skip all others. */
    public void recordMisfits(ModelSource source) {
        String rows = "%1$s FINAL WHERE (%2$s) IN (SELECT %2$s FROM %1$s WHERE notEmpty(misfit)) AND notEmpty(misfit)"
                .formatted(model.table(), model.keyNames());
        long count = clickHouse.count(rows);
        String id = source.id().name();
        List<String> examples = count == 0
                ? List.of()
                : clickHouse.list(
                        "SELECT toString(" + id + "), misfit FROM " + rows + " ORDER BY " + id + " LIMIT " + EXAMPLES,
                        row -> "id " + row.getString(1) + ": " + row.getString(2));
        tx.update(WAREHOUSE_MODELS)
                .set(WAREHOUSE_MODELS.MISFITS, count)
                .set(WAREHOUSE_MODELS.MISFIT_EXAMPLES, examples.toArray(String[]::new))
                .where(WAREHOUSE_MODELS.MODEL.eq(model.table()))
                .execute();
    }

    private long storedRows() {
        return clickHouse.count(model.table());
    }
}
