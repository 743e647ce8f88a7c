package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.Transfer;
import org.jooq.DSLContext;
import org.jooq.Select;

/** Sends what spans of a model's queue name, each in one insert, and says how many rows they had. */
public record ModelFeed(DSLContext tx, ClickHouse clickHouse, Sources sources, ModelSource source) {
    public long sendChanged(ChangeQueue.Span span) {
        return replaced(sendChanged(span, Versions.next(tx)));
    }

    /** Sends two spans at once. The other reader takes its keys from the queue in a transaction of its own. */
    public long sendChanged(ChangeQueue.Span span, ChangeQueue.Span other, SecondReader second) {
        long version = Versions.next(tx);
        long otherVersion = Versions.next(tx);
        return replaced(second.alongside(
                () -> sendChanged(span, version),
                reader -> new ModelFeed(reader, clickHouse, sources, source).sendChanged(other, otherVersion)));
    }

    public long sendTombstones(ChangeQueue.Span span) {
        return replaced(send(
                new Transfer(source.model().table(), source.keys(), Versions.next(tx), true),
                queue().takeDeleted(source, span)));
    }

    private long sendChanged(ChangeQueue.Span span, long version) {
        return send(
                new Transfer(source.model().table(), source.columns(), version, false),
                queue().takeChanged(source, span));
    }

    private long send(Transfer transfer, Select<?> taking) {
        Database.setLocal(tx, "work_mem", "64MB");
        if (!SourceKeys.isIndexed(tx, sources, source.model())) {
            // A queue that was never analysed looks tiny, and a scan of the table for each key would never end.
            Database.setLocal(tx, "enable_nestloop", "off");
        }
        return transfer.run(tx, taking, clickHouse);
    }

    private long replaced(long rows) {
        ModelState.update(
                tx, source.model(), row -> row.set(WAREHOUSE_MODELS.REPLACED, WAREHOUSE_MODELS.REPLACED.plus(rows)));
        return rows;
    }

    private ChangeQueue queue() {
        return new ChangeQueue(tx, source.model());
    }
}
