package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.ColumnType;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.InstantBinding;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.Column;
import dev.upkeep.warehouse.clickhouse.Transfer;
import dev.upkeep.warehouse.clickhouse.ValueType;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Sends one model's rows. Each method is one insert into ClickHouse, and returns the number of rows in it. */
public final class ModelFeed {
    private final DSLContext tx;
    private final ClickHouse clickHouse;
    private final Sources sources;
    private final ModelSource source;
    private final ModelState state;

    public ModelFeed(DSLContext tx, ClickHouse clickHouse, Sources sources, ModelState state) {
        this.tx = tx;
        this.clickHouse = clickHouse;
        this.sources = sources;
        this.source = ModelSource.of(state.model(), sources).orElseThrow();
        this.state = state;
    }

    /** The bounds at which to cut what is left of the load. */
    public List<String> loadCuts(int rowsPerSlice) {
        Slices slices = new Slices(tx, source, source.slicedBy(), rowsPerSlice);
        return slices.cuts(slices.between(state.loadedTo(), null));
    }

    /** Loads the next slice; with no bound, all that is left. */
    public long load(@Nullable String last) {
        long rows = sendRows(new Slices(tx, source, source.slicedBy(), 0).between(state.loadedTo(), last));
        tx.update(WAREHOUSE_MODELS)
                .set(WAREHOUSE_MODELS.LOADED_TO, last)
                .set(WAREHOUSE_MODELS.LOADED, last == null)
                .where(isThisModel())
                .execute();
        return rows;
    }

    /** The keys at which to cut the invoices between the position and a target. */
    public List<Instant> advanceCuts(Instant target, int rowsPerSlice) {
        return new Slices(tx, source, invoiceKey(), rowsPerSlice)
                .cuts(isNewUpTo(target)).stream()
                        .map(cut -> tx.fetchValue(DSL.field("{0}::timestamptz", InstantBinding.TYPE, DSL.val(cut))))
                        .toList();
    }

    /** Sends the invoices between the position and a key, which the lifetime-value cursor must have reached. */
    public long advance(Instant target) {
        long rows = sendRows(isNewUpTo(target));
        tx.update(WAREHOUSE_MODELS)
                .set(WAREHOUSE_MODELS.POSITION, target)
                .where(isThisModel())
                .execute();
        return rows;
    }

    public long sendChanged(ChangeQueue.Span span) {
        return replace(source.columns(), false, queue().takeChanged(source, span));
    }

    public long sendTombstones(ChangeQueue.Span span) {
        return replace(source.keys(), true, queue().takeDeleted(source, span));
    }

    private long sendRows(Condition where) {
        // Parallel workers would pass every row through their leader, which is the bottleneck already.
        Database.setLocal(tx, "max_parallel_workers_per_gather", "0");
        // AT TIME ZONE looks the zone up for each row, and a cast in the session's zone does not. Only a timestamptz
        // column allows that: the others compare with keys as UTC.
        boolean inSessionZone = state.model() == Model.INVOICES
                && sources.invoices().createdAt().column().type() == ColumnType.TIMESTAMPTZ;
        List<Field<Object>> selected = source.columns().stream()
                .map(column -> inSessionZone && column.type() == ValueType.DAY ? column.from(invoiceKey()) : column)
                .map(Column::selected)
                .toList();
        Database.setLocal(tx, "timezone", inSessionZone ? sources.zone().getId() : "UTC");
        long rows = send(
                source.columns(),
                false,
                DSL.select(selected).from(source.table()).where(where, source.isWanted()));
        Database.setLocal(tx, "timezone", "UTC");
        return rows;
    }

    private long replace(List<Column> columns, boolean deleted, Select<?> taking) {
        Database.setLocal(tx, "work_mem", "64MB");
        if (!SourceKeys.isIndexed(tx, sources, state.model())) {
            // A queue that was never analysed looks tiny, and a scan of the table for each key would never end.
            Database.setLocal(tx, "enable_nestloop", "off");
        }
        long rows = send(columns, deleted, taking);
        tx.update(WAREHOUSE_MODELS)
                .set(WAREHOUSE_MODELS.REPLACED, WAREHOUSE_MODELS.REPLACED.plus(rows))
                .where(isThisModel())
                .execute();
        return rows;
    }

    private long send(List<Column> columns, boolean deleted, Select<?> query) {
        long rows = new Transfer(state.model().table(), columns, Versions.next(tx), deleted).run(tx, query, clickHouse);
        if (rows > 0) {
            new Freshness(tx).setStale(true);
        }
        return rows;
    }

    private Condition isNewUpTo(Instant target) {
        return invoiceKey()
                .gt(Objects.requireNonNull(state.position()))
                .and(invoiceKey().le(target));
    }

    private Field<Instant> invoiceKey() {
        return sources.invoices().createdAt().key();
    }

    private ChangeQueue queue() {
        return new ChangeQueue(tx, state.model());
    }

    private Condition isThisModel() {
        return WAREHOUSE_MODELS.MODEL.eq(state.model().table());
    }
}
