package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Sequences.WAREHOUSE_VERSION;

import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The numbers that put inserts and builds of the reports in order. */
public final class Versions {
    private Versions() {}

    /**
     * Take it before the rows are read, so that a higher version is always a later reading. A sequence does not go
     * back with a step that fails, and the clock carries it forward after PostgreSQL is restored from a backup.
     */
    public static long next(DSLContext tx) {
        return tx.fetchValue(DSL.field(
                "setval('upkeep.warehouse_version', greatest({0}, (extract(epoch from clock_timestamp()) * 1e6)::bigint))",
                Long.class, WAREHOUSE_VERSION.nextval()));
    }
}
