package dev.upkeep.detach;

import dev.upkeep.database.UpkeepException;
import java.util.List;
import org.jooq.DSLContext;

/** What Upkeep has outside its schema. It is read from the catalog, so renamed tables and stale mappings do no harm. */
final class Footprint {
    private static final String TRIGGERS = """
            from pg_trigger t join pg_proc p on p.oid = t.tgfoid
            where p.pronamespace = 'upkeep'::regnamespace and starts_with(p.proname, 'capture_')
            """;
    private static final String INDEXES = """
            from pg_index i join pg_class c on c.oid = i.indexrelid
            where c.relname in (select index_name from upkeep.built_indexes) and not c.relispartition
            """;

    private final DSLContext sql;

    Footprint(DSLContext sql) {
        this.sql = sql;
    }

    /** The oids of the tables that removal locks, Upkeep's own included. */
    List<Long> tables() {
        return sql.resultQuery(
                        "select t.tgrelid::bigint " + TRIGGERS + "union select i.indrelid::bigint " + INDEXES
                                + "union select oid::bigint from pg_class where relnamespace = 'upkeep'::regnamespace and relkind = 'r'")
                .fetch(0, Long.class);
    }

    /** Dropping a function drops its triggers, which needs no right on their tables. */
    List<String> removals() {
        return sql.resultQuery("select distinct format('drop function if exists %s cascade', p.oid::regprocedure) "
                        + TRIGGERS + "union all select format('drop index %s', c.oid::regclass) " + INDEXES)
                .fetch(0, String.class);
    }

    /** Dropping the schema would silently take along a view or foreign key that someone has built on it. */
    void refuseDependents() {
        List<String> dependents = sql.resultQuery("""
                select distinct regexp_replace(pg_describe_object(d.classid, d.objid, d.objsubid), '^rule _RETURN on ', '')
                from pg_depend d, pg_identify_object(d.refclassid, d.refobjid, 0) used,
                  pg_identify_object_as_address(d.classid, d.objid, 0) dependent
                where d.deptype = 'n' and used.schema = 'upkeep'
                  and d.refclassid in ('pg_class'::regclass, 'pg_proc'::regclass, 'pg_type'::regclass)
                  and dependent.object_names[1] <> 'upkeep' and not starts_with(dependent.object_names[1], 'upkeep.')
                  and not (dependent.type = 'trigger' and starts_with(used.identity, 'upkeep.capture_'))
                order by 1 limit 5
                """).fetch(0, String.class);
        if (!dependents.isEmpty()) {
            throw new UpkeepException("Detaching would also drop what depends on Upkeep's schema ("
                    + String.join("; ", dependents) + "); drop or change that first.");
        }
    }
}
