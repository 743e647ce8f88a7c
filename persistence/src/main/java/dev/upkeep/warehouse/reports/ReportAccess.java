package dev.upkeep.warehouse.reports;

import static dev.upkeep.schema.generated.Tables.REPORTER_TENANTS;

import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.UpkeepException;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Record;

/**
 * Which tenants the logged-in role may see. It only serves to explain a refusal: PostgreSQL's policies decide.
 *
 * @param readsPipeline whether the role may also see the state of the pipeline, as admins and viewers may
 */
public record ReportAccess(String role, boolean everyTenant, List<String> granted, boolean readsPipeline) {
    /** Turns the policies on for the rest of the transaction. It needs no right at all. */
    static ReportAccess read(DSLContext tx) {
        Database.setLocal(tx, "row_security", "on");
        Record rights = tx.fetchOne("""
                select current_user, has_table_privilege(link.oid, 'insert'), has_table_privilege(link.oid, 'select'),
                  has_schema_privilege(n.oid, 'usage') and has_table_privilege(grants.oid, 'select')
                from pg_namespace n
                join pg_class link on link.relnamespace = n.oid and link.relname = 'warehouse'
                join pg_class grants on grants.relnamespace = n.oid and grants.relname = 'reporter_tenants'
                where n.nspname = 'upkeep'
                """);
        if (rights == null) {
            throw SchemaVersion.notAttached();
        }
        boolean everyTenant = rights.get(1, boolean.class);
        List<String> granted = everyTenant || !rights.get(3, boolean.class)
                ? List.of()
                : tx.selectDistinct(REPORTER_TENANTS.TENANT)
                        .from(REPORTER_TENANTS)
                        .orderBy(REPORTER_TENANTS.TENANT)
                        .fetch(REPORTER_TENANTS.TENANT);
        return new ReportAccess(rights.get(0, String.class), everyTenant, granted, rights.get(2, boolean.class));
    }

    public boolean seesAnything() {
        return everyTenant || !granted.isEmpty();
    }

    /** Those of the tenants that a report will leave out. */
    public List<String> withheld(List<String> tenants) {
        return tenants.stream()
                .filter(tenant -> !everyTenant && !granted.contains(tenant))
                .toList();
    }

    void require(List<String> tenants) {
        if (!seesAnything() || (!tenants.isEmpty() && withheld(tenants).size() == tenants.size())) {
            throw new UpkeepException("The role " + role + " has no grant for "
                    + (tenants.isEmpty() ? "any tenant" : String.join(", ", tenants))
                    + "; ask an admin to run `upkeep grant reporter " + role + " --tenant TENANT`.");
        }
    }
}
