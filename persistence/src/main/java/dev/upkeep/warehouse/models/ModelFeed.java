package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.Column;
import dev.upkeep.warehouse.clickhouse.Transfer;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Select;

/** Sends what a span of a model's queue names in one insert, and says how many rows it had. */
public record ModelFeed(DSLContext tx, ClickHouse clickHouse, Sources sources, ModelSource source) {
    public long sendChanged(ChangeQueue.Span span) {
        return send(source.columns(), false, queue().takeChanged(source, span));
    }

    public long sendTombstones(ChangeQueue.Span span) {
        return send(source.keys(), true, queue().takeDeleted(source, span));
    }

    private long send(List<Column> columns, boolean deleted, Select<?> taking) {
        Model model = source.model();
        Database.setLocal(tx, "work_mem", "64MB");
        if (!SourceKeys.isIndexed(tx, sources, model)) {
            // A queue that was never analysed looks tiny, and a scan of the table for each key would never end.
            Database.setLocal(tx, "enable_nestloop", "off");
        }
        long rows = new Transfer(model.table(), columns, Versions.next(tx), deleted).run(tx, taking, clickHouse);
        ModelState.update(tx, model, row -> row.set(WAREHOUSE_MODELS.REPLACED, WAREHOUSE_MODELS.REPLACED.plus(rows)));
        new Freshness(tx).noteSent(rows);
        return rows;
    }

    private ChangeQueue queue() {
        return new ChangeQueue(tx, source.model());
    }
}
