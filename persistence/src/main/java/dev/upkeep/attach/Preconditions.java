package dev.upkeep.attach;

import dev.upkeep.access.Needs;
import dev.upkeep.access.Privilege;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.Sources;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** What the attaching role must be allowed, checked before anything is created. */
final class Preconditions {
    private Preconditions() {}

    static void require(DSLContext sql, Sources sources, OwnSchema.State schema) {
        String role = sql.select(DSL.currentUser()).fetchSingle().value1();
        if (schema == OwnSchema.State.ABSENT && !mayCreateSchemas(sql)) {
            throw new UpkeepException("The role " + role + " may not create the schema upkeep; grant it CREATE on the"
                    + " database, or run: create schema upkeep authorization " + Scripts.quoted(role) + ".");
        }
        for (Privilege privilege : Needs.toAttach(sql, sources)) {
            if (!privilege.isHeldBy(sql, role)) {
                throw new UpkeepException("The role " + role + " lacks " + privilege.describe()
                        + "; have the owner run: grant " + privilege.clause() + " to " + Scripts.quoted(role) + ".");
            }
        }
        for (MappedTable table : sources.tables().values()) {
            if (new Catalog(sql).hidesRows(table.catalog())) {
                throw new UpkeepException("Row security on " + table.catalog().path() + " hides rows from " + role
                        + ", so counts would be wrong; attach as the table's owner or as a role with BYPASSRLS.");
            }
        }
    }

    private static boolean mayCreateSchemas(DSLContext sql) {
        return sql.fetchSingle("select has_database_privilege(current_database(), 'create')")
                .get(0, boolean.class);
    }
}
