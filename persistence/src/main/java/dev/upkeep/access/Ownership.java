package dev.upkeep.access;

import dev.upkeep.database.Database;
import dev.upkeep.database.UpkeepException;
import java.util.Optional;
import org.jooq.DSLContext;

/** The role that owns the schema {@code upkeep}. It alone attaches, grants and detaches. */
public final class Ownership {
    private Ownership() {}

    /** Empty when there is no such schema. */
    public static Optional<String> owner(DSLContext sql) {
        return sql.fetchOptional("select pg_get_userbyid(nspowner) from pg_namespace where nspname = 'upkeep'")
                .map(row -> row.get(0, String.class));
    }

    /** Whether this session has the owner's rights, or there is no owner yet. */
    static boolean isHeld(DSLContext sql) {
        return owner(sql)
                .map(owner -> sql.fetchSingle("select pg_has_role(?::name, 'usage')", owner)
                        .get(0, boolean.class))
                .orElse(true);
    }

    /** Refuses anyone else; {@code action} completes the words "only the owner may". */
    public static void require(DSLContext sql, String action) {
        if (!isHeld(sql)) {
            throw new UpkeepException("Only the role " + owner(sql).orElseThrow()
                    + ", which owns the schema upkeep, may " + action + "; connect as that role.");
        }
    }

    /** PostgreSQL lets only its grantor revoke a grant, so every grant is made in the owner's name. */
    static void actAsOwner(DSLContext tx, Runnable work) {
        String before = tx.fetchSingle("select current_setting('role')").get(0, String.class);
        Database.setLocal(tx, "role", owner(tx).orElseThrow());
        work.run();
        Database.setLocal(tx, "role", before);
    }
}
