package dev.upkeep.database;

import static dev.upkeep.schema.generated.Tables.MIGRATIONS;

import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Which migration a database's {@code upkeep} schema has reached. */
public final class SchemaVersion {
    /** The number of this build's last migration. */
    public static final int CURRENT = 10;

    private SchemaVersion() {}

    /** Zero when there is no schema. */
    public static int of(DSLContext sql) {
        if (sql.fetchSingle("select to_regclass('upkeep.migrations') is null").get(0, boolean.class)) {
            return 0;
        }
        return sql.select(DSL.coalesce(DSL.max(MIGRATIONS.VERSION.cast(SQLDataType.INTEGER)), 0))
                .from(MIGRATIONS)
                .where(MIGRATIONS.SUCCESS.isTrue())
                .fetchSingle()
                .value1();
    }

    /** Refuses a database that this build must not write to. */
    public static void requireWritable(DSLContext sql) {
        int version = of(sql);
        if (version == 0) {
            throw notAttached();
        }
        refuseNewer(version);
        if (version < CURRENT) {
            throw new UpkeepException(
                    "An older Upkeep attached this database; run `upkeep attach` again to upgrade it.");
        }
    }

    public static void refuseNewer(int version) {
        if (version > CURRENT) {
            throw new UpkeepException("A newer Upkeep has migrated this database (schema " + version
                    + ", this build knows " + CURRENT + "); upgrade this one.");
        }
    }

    public static UpkeepException notAttached() {
        return new UpkeepException(
                "Upkeep is not attached to this database; run `upkeep attach --mapping FILE` first.");
    }
}
