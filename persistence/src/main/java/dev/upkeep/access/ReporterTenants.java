package dev.upkeep.access;

import dev.upkeep.database.BadInputException;
import java.util.List;
import org.jooq.DSLContext;

/** The tenants of each reporter, which the policies on the published reports read. */
final class ReporterTenants {
    private static final int MOST_TENANTS = 10_000;
    private static final int LONGEST_NAME = 500;

    /** Picks the rows of the roles in an array, by the rule of {@link GrantRecords}. */
    private static final String OF_ROLES = """
            exists (select from pg_roles r where r.rolname = any(?::name[]) and
              case when t.recorded_in = t.tableoid::bigint then r.oid::bigint = t.role_oid else r.rolname = t.role_name end)
            """;

    private final DSLContext tx;

    ReporterTenants(DSLContext tx) {
        this.tx = tx;
    }

    static void requireUsable(List<String> tenants) {
        if (tenants.isEmpty()
                || tenants.size() > MOST_TENANTS
                || tenants.stream().anyMatch(tenant -> tenant.length() > LONGEST_NAME)) {
            throw new BadInputException("A reporter needs from 1 to 10,000 tenants, of up to 500 characters each.");
        }
    }

    void replace(String role, List<String> tenants) {
        tx.execute("delete from upkeep.reporter_tenants t where " + OF_ROLES, (Object) new String[] {role});
        tx.execute("""
                insert into upkeep.reporter_tenants
                select distinct rolname, oid::bigint, 'upkeep.reporter_tenants'::regclass::oid::bigint, tenant
                from pg_roles, unnest(?::text[]) tenant where rolname = ?::name
                """, tenants.toArray(String[]::new), role);
    }

    /** Forgets the tenants of every role that is no reporter among these grants. */
    void keepOnly(List<Grant> grants) {
        String[] reporters = grants.stream()
                .filter(grant -> grant.level() == Level.REPORTER)
                .map(Grant::role)
                .toArray(String[]::new);
        tx.execute("delete from upkeep.reporter_tenants t where not " + OF_ROLES, (Object) reporters);
    }
}
