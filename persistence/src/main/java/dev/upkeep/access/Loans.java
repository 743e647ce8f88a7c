package dev.upkeep.access;

import dev.upkeep.database.Scripts;
import dev.upkeep.database.UpkeepException;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Record;

/** The rights that Upkeep gave a role on the application's objects. Rights that it had before are never touched. */
final class Loans {
    private final DSLContext tx;
    private final String role;

    Loans(DSLContext tx, String role) {
        this.tx = tx;
        this.role = role;
    }

    void lend(Privilege privilege) {
        if (privilege.isHeldBy(tx, role) && (privilege.table().isEmpty() || isDirect(privilege))) {
            return;
        }
        // Revoking a right on a table also revokes it on each column, which would take the earlier grant with it.
        if (privilege.isOnWholeTable() && hasColumnGrant(privilege)) {
            columnsOf(privilege).forEach(this::lend);
            return;
        }
        // Without the grant option PostgreSQL only warns.
        Scripts.run(tx, "grant " + privilege.clause() + " to " + Scripts.quoted(role));
        if (!privilege.isHeldBy(tx, role)) {
            throw new UpkeepException("The role that attached Upkeep cannot pass on " + privilege.describe()
                    + "; have the owner grant it that right WITH GRANT OPTION, or grant it to " + role + " directly.");
        }
        record(privilege);
    }

    /** Revokes what was recorded under this name, from objects that still exist, by their present names. */
    void takeBack(String recordedName) {
        tx.resultQuery("""
                select l.action, n.nspname, coalesce(c.relname, ''), coalesce(a.attname, '')
                from upkeep.lent_privileges l join upkeep.granted_roles g using (role_name)
                cross join lateral (select g.recorded_in = g.tableoid::bigint as numbered) how
                left join pg_class c on l.table_name <> '' and case when numbered then c.oid::bigint = l.object_oid
                  else c.relname = l.table_name and c.relnamespace = to_regnamespace(quote_ident(l.schema_name)) end
                join pg_namespace n on case when l.table_name <> '' then n.oid = c.relnamespace
                  when numbered then n.oid::bigint = l.object_oid else n.nspname = l.schema_name end
                left join pg_attribute a on a.attrelid = c.oid and not a.attisdropped
                  and case when numbered then a.attnum = l.column_number else a.attname = l.column_name end
                where l.role_name = ? and (l.column_name = '' or a.attname is not null)
                order by l.table_name = ''
                """, recordedName)
                .fetch(Loans::privilege)
                .forEach(lent -> Scripts.run(tx, "revoke " + lent.clause() + " from " + Scripts.quoted(role)));
    }

    private void record(Privilege privilege) {
        tx.execute("""
                insert into upkeep.lent_privileges
                select w.role, w.action, coalesce(c.oid, n.oid)::bigint, w.nsp, w.tab, coalesce(a.attnum, 0), w.col
                from (values (?::text, ?::text, ?::name, ?::name, ?::name)) w (role, action, nsp, tab, col)
                join pg_namespace n on n.nspname = w.nsp
                left join pg_class c on c.relnamespace = n.oid and c.relname = w.tab
                left join pg_attribute a on a.attrelid = c.oid and a.attname = w.col
                """, role, privilege.action(), privilege.schema(), privilege.table(), privilege.column());
    }

    /** A right that comes through another role may go away, so it does not count. */
    private boolean isDirect(Privilege privilege) {
        List<String> columns = directGrants(privilege);
        return columns.contains("") || columns.contains(privilege.column());
    }

    private boolean hasColumnGrant(Privilege privilege) {
        return directGrants(privilege).stream().anyMatch(column -> !column.isEmpty());
    }

    /** The columns on which the role itself was granted this action, with an empty name for the whole table. */
    private List<String> directGrants(Privilege privilege) {
        return tx.resultQuery("""
                select held.name from pg_class c join pg_namespace n on n.oid = c.relnamespace,
                lateral (select '' as name, coalesce(c.relacl, acldefault('r', c.relowner)) as acl union all
                         select attname, attacl from pg_attribute where attrelid = c.oid) held,
                lateral aclexplode(held.acl) item join pg_roles r on r.oid = item.grantee
                where n.nspname = ?::name and c.relname = ?::name and r.rolname = ?::name and lower(item.privilege_type) = ?
                """, privilege.schema(), privilege.table(), role, privilege.action())
                .fetch(0, String.class);
    }

    private List<Privilege> columnsOf(Privilege whole) {
        return tx.resultQuery("""
                select ?::text, n.nspname, c.relname, a.attname
                from pg_class c join pg_namespace n on n.oid = c.relnamespace
                join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
                where n.nspname = ?::name and c.relname = ?::name
                """, whole.action(), whole.schema(), whole.table())
                .fetch(Loans::privilege);
    }

    private static Privilege privilege(Record row) {
        return new Privilege(
                row.get(0, String.class), row.get(1, String.class), row.get(2, String.class), row.get(3, String.class));
    }
}
