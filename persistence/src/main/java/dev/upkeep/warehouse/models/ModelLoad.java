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
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Sends ranges of a model's rows, each in one insert, and says how many rows they had. */
public record ModelLoad(DSLContext tx, ClickHouse clickHouse, Sources sources, ModelSource source, ModelState state) {
    /** The bounds at which to cut what is left of the load. */
    public List<String> cuts(int rowsPerSlice) {
        return slices().cuts(slices().between(state.loadedTo(), null), rowsPerSlice);
    }

    /** Loads all that is left. */
    public long rest() {
        return loadedTo(null, send(tx, slices().between(state.loadedTo(), null), Versions.next(tx)));
    }

    /** Loads the next two slices at once. A row that moves between them is queued, so their order does not matter. */
    public long pair(String middle, @Nullable String last, SecondReader second) {
        long version = Versions.next(tx);
        long otherVersion = Versions.next(tx);
        long rows = second.alongside(
                () -> send(tx, slices().between(state.loadedTo(), middle), version),
                reader -> send(reader, slices().between(middle, last), otherVersion));
        return loadedTo(last, rows);
    }

    /** The keys at which to cut the invoices between the position and a target. */
    public List<Instant> advanceCuts(Instant target, int rowsPerSlice) {
        return slices().cuts(isNewUpTo(target), rowsPerSlice).stream()
                .map(cut -> tx.fetchValue(DSL.field("{0}::timestamptz", InstantBinding.TYPE, DSL.val(cut))))
                .toList();
    }

    /** Sends the invoices between the position and a key, which the lifetime-value cursor must have reached. */
    public long advance(Instant target) {
        long rows = send(tx, isNewUpTo(target), Versions.next(tx));
        ModelState.update(tx, source.model(), row -> row.set(WAREHOUSE_MODELS.POSITION, target));
        if (rows > 0) {
            new Freshness(tx).markStale();
        }
        return rows;
    }

    private long loadedTo(@Nullable String last, long rows) {
        ModelState.update(
                tx,
                source.model(),
                row -> row.set(WAREHOUSE_MODELS.LOADED_TO, last).set(WAREHOUSE_MODELS.LOADED, last == null));
        new Freshness(tx).markStale();
        return rows;
    }

    private long send(DSLContext reader, Condition where, long version) {
        // Parallel workers would pass every row through their leader, which is the bottleneck already.
        Database.setLocal(reader, "max_parallel_workers_per_gather", "0");
        // AT TIME ZONE looks the zone up for each row, and a cast in the session's zone does not. Only a timestamptz
        // column allows that: the others compare with keys as UTC.
        boolean inSessionZone = source.model() == Model.INVOICES
                && sources.invoices().createdAt().column().type() == ColumnType.TIMESTAMPTZ;
        List<Field<Object>> selected = source.columns().stream()
                .map(column -> inSessionZone && column.type() == ValueType.DAY ? column.from(invoiceKey()) : column)
                .map(Column::selected)
                .toList();
        Database.setLocal(reader, "timezone", inSessionZone ? sources.zone().getId() : "UTC");
        long rows = new Transfer(source.model().table(), source.columns(), version, false)
                .run(reader, DSL.select(selected).from(source.table()).where(where, source.isWanted()), clickHouse);
        Database.setLocal(reader, "timezone", "UTC");
        return rows;
    }

    private Slices slices() {
        return new Slices(tx, source);
    }

    private Condition isNewUpTo(Instant target) {
        return invoiceKey()
                .gt(Objects.requireNonNull(state.position()))
                .and(invoiceKey().le(target));
    }

    private Field<Instant> invoiceKey() {
        return sources.invoices().createdAt().key();
    }
}
