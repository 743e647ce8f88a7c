package dev.upkeep.database;

import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Upkeep's advisory locks. They share a first key that sets them apart from the application's. */
public final class AdvisoryLocks {
    private static final int UPKEEP = 0x55704B70;
    private static final String MAPPING = "mapping";

    private AdvisoryLocks() {}

    /** Takes the named lock until the connection closes, if it is free. */
    public static boolean tryHold(DSLContext session, String name) {
        return call(session, "pg_try_advisory_lock", name);
    }

    /** Waits for the named lock, and keeps it until the connection closes. */
    public static void hold(DSLContext session, String name) {
        session.select(function("pg_advisory_lock", name)).execute();
    }

    /** Takes the named lock until the transaction ends, if it is free. */
    public static boolean tryLock(DSLContext tx, String name) {
        return call(tx, "pg_try_advisory_xact_lock", name);
    }

    /** Waits for the named lock, and keeps it until the transaction ends. */
    public static void lock(DSLContext tx, String name) {
        tx.select(function("pg_advisory_xact_lock", name)).execute();
    }

    /** Keeps the mapping as it is until the transaction ends. Taken before any other lock. */
    public static void shareMapping(DSLContext tx) {
        tx.select(function("pg_advisory_xact_lock_shared", MAPPING)).execute();
    }

    /** Waits for the steps under way, and holds off new ones until the transaction ends. */
    public static void ownMapping(DSLContext tx) {
        lock(tx, MAPPING);
    }

    private static boolean call(DSLContext sql, String function, String name) {
        return sql.select(function(function, name)).fetchSingle().get(0, boolean.class);
    }

    private static Field<Object> function(String function, String name) {
        return DSL.function(function, Object.class, DSL.inline(UPKEEP), DSL.inline(name.hashCode()));
    }
}
