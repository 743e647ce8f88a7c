package dev.upkeep.attach;

import static dev.upkeep.schema.generated.Tables.MIGRATIONS;

import dev.upkeep.database.Scripts;
import org.jooq.DSLContext;

/** The schema named {@code upkeep}, as a whole. */
public final class OwnSchema {
    /** What bears that name in a database. */
    public enum State {
        ABSENT,
        /** Made ready by an administrator, for a role that may not create schemas. */
        EMPTY,
        INSTALLED,
        FOREIGN
    }

    private OwnSchema() {}

    public static State state(DSLContext sql) {
        return sql.fetchOptional("""
                select case
                  when (select count(*) from pg_class where relnamespace = n.oid and relname in ('migrations_pk', 'migrations_s_idx')) = 2
                    then 'INSTALLED'
                  when exists (select from pg_depend where refclassid = n.tableoid and refobjid = n.oid and deptype = 'n')
                    then 'FOREIGN'
                  else 'EMPTY' end
                from pg_namespace n where nspname = 'upkeep'
                """)
                .map(row -> State.valueOf(row.get(0, String.class)))
                .orElse(State.ABSENT);
    }

    /** Whether the installed schema was there, empty, before Upkeep came. */
    public static boolean wasProvided(DSLContext sql) {
        return !sql.fetchExists(MIGRATIONS, MIGRATIONS.TYPE.eq("SCHEMA"));
    }

    /** Drops all that is in it, and the schema itself unless it is to be kept. */
    public static void remove(DSLContext tx, boolean keepSchema) {
        if (!keepSchema) {
            tx.dropSchemaIfExists("upkeep").cascade().execute();
            return;
        }
        Scripts.run(tx, String.join(";", tx.resultQuery("""
                select format('drop %s if exists %s cascade', member.type, member.identity)
                from pg_depend, pg_identify_object(classid, objid, 0) member
                where refclassid = 'pg_namespace'::regclass and refobjid = 'upkeep'::regnamespace and deptype = 'n'
                order by member.type = 'sequence'
                """).fetch(0, String.class)));
    }
}
