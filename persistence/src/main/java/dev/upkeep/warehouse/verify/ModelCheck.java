package dev.upkeep.warehouse.verify;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_QUEUE;

import com.google.common.collect.ImmutableMap;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.Column;
import dev.upkeep.warehouse.clickhouse.ScratchTables;
import dev.upkeep.warehouse.clickhouse.Transfer;
import dev.upkeep.warehouse.clickhouse.ValueType;
import dev.upkeep.warehouse.models.ChangeQueue;
import dev.upkeep.warehouse.models.InvoiceTail;
import dev.upkeep.warehouse.models.Model;
import dev.upkeep.warehouse.models.ModelSource;
import dev.upkeep.warehouse.models.ModelState;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** One model's checksums on both sides. The transaction must read with one snapshot, and no sync step may run. */
record ModelCheck(DSLContext tx, ClickHouse clickHouse, Sources sources, ModelSource source, ModelState state) {
    private static final int MOST_WAITING = 5_000_000;
    private static final Field<String> WAITING_KEY = DSL.field(DSL.name("waiting", "key"), String.class);

    record Checksum(long rows, BigInteger sum) {
        static final Checksum EMPTY = new Checksum(0, BigInteger.ZERO);
    }

    record Sides(Map<Integer, Checksum> postgres, Map<Integer, Checksum> clickHouse, long waiting) {}

    Sides read() {
        ScratchTables tables = new ScratchTables(clickHouse, "unchecked");
        String scratch = tables.withColumns("key String, misfit String, version UInt64, deleted UInt8");
        Column key = Column.required("key", ValueType.TEXT, WAITING_KEY);
        long waiting = new Transfer(scratch, List.of(key), 0, false)
                .run(tx, DSL.selectDistinct(key.selected()).from(waiting()), clickHouse);
        if (waiting > MOST_WAITING) {
            throw new UpkeepException("Too many changes wait to be sent; run `upkeep warehouse sync`, then verify.");
        }
        Sides sides = new Sides(inPostgres(), inClickHouse(scratch), waiting);
        tables.dropAll();
        return sides;
    }

    private Table<?> waiting() {
        Select<Record1<String>> queued = DSL.select(Ranges.text(source.queuedKeys()))
                .from(WAREHOUSE_QUEUE)
                .where(new ChangeQueue(tx, source.model()).isEntry());
        if (source.model() == Model.INVOICES) {
            InvoiceTail tail = new InvoiceTail(tx, sources.invoices(), Objects.requireNonNull(state.position()));
            queued = queued.unionAll(tail.ids());
        }
        return queued.asTable("waiting", "key");
    }

    private Map<Integer, Checksum> inPostgres() {
        Field<Integer> range = new Ranges(source).inPostgres().as("upkeep_range");
        return tx.select(range, DSL.count().coerce(Long.class), DSL.sum(Ranges.hash(Ranges.text(source.columns()))))
                .from(source.table())
                .whereNotExists(DSL.selectOne().from(waiting()).where(WAITING_KEY.eq(Ranges.text(source.keys()))))
                .and(source.isWanted())
                .groupBy(range)
                .fetchMap(
                        row -> row.value1(),
                        row -> new Checksum(row.value2(), row.value3().toBigIntegerExact()));
    }

    private Map<Integer, Checksum> inClickHouse(String scratch) {
        String query =
                "SELECT %s, count(), toString(sum(toUInt128(%s))) FROM %s FINAL WHERE %s NOT IN (SELECT key FROM %s) GROUP BY 1"
                        .formatted(
                                new Ranges(source).inClickHouse(),
                                Ranges.clickHouseHash(source.columns()),
                                source.model().table(),
                                Ranges.clickHouseText(source.keys()),
                                scratch);
        return ImmutableMap.copyOf(clickHouse.list(
                query,
                row -> Map.entry(row.getInteger(1), new Checksum(row.getLong(2), new BigInteger(row.getString(3))))));
    }
}
