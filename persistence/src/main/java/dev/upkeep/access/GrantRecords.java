package dev.upkeep.access;

import static dev.upkeep.schema.generated.Tables.GRANTED_ROLES;

import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The table of granted roles. */
final class GrantRecords {
    /**
     * A row, with what became of its role.
     *
     * @param role the present name; null if the role was dropped
     * @param standing false if the grant was undone outside Upkeep, or left out of a restored dump
     */
    record Entry(String recordedName, @Nullable String role, Level level, boolean standing) {
        Optional<Grant> grant() {
            return role != null && standing ? Optional.of(new Grant(role, level)) : Optional.empty();
        }
    }

    private final DSLContext sql;

    GrantRecords(DSLContext sql) {
        this.sql = sql;
    }

    List<Entry> all() {
        return sql.resultQuery("""
                select g.role_name, r.rolname, g.level, exists (
                  select from pg_namespace, aclexplode(nspacl) where nspname = 'upkeep' and grantee = r.oid)
                from upkeep.granted_roles g left join pg_roles r
                  on case when g.recorded_in = g.tableoid::bigint then r.oid::bigint = g.role_oid else r.rolname = g.role_name end
                order by r.rolname
                """)
                .fetch(row -> new Entry(
                        row.get(0, String.class),
                        row.get(1, String.class),
                        Level.of(row.get(2, String.class)),
                        row.get(3, boolean.class)));
    }

    void add(Grant grant) {
        sql.execute("""
                insert into upkeep.granted_roles
                select rolname, oid::bigint, 'upkeep.granted_roles'::regclass::oid::bigint, ? from pg_roles where rolname = ?::name
                """, grant.level().label(), grant.role());
    }

    void remove(Entry entry) {
        sql.deleteFrom(GRANTED_ROLES)
                .where(GRANTED_ROLES.ROLE_NAME.eq(entry.recordedName()))
                .execute();
    }
}
