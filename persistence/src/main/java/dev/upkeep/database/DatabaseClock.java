package dev.upkeep.database;

import dev.upkeep.schema.InstantBinding;
import java.time.Instant;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The server's clock, which all consoles and workers share. */
public final class DatabaseClock {
    public static final Field<Instant> NOW = DSL.field("clock_timestamp()", InstantBinding.TYPE);

    private DatabaseClock() {}

    public static Instant now(DSLContext sql) {
        return sql.select(NOW).fetchSingle().value1();
    }
}
