package dev.upkeep.access;

import static dev.upkeep.schema.generated.Tables.AUDIT_LOG;
import static dev.upkeep.schema.generated.Tables.BUILT_INDEXES;
import static dev.upkeep.schema.generated.Tables.GRANTED_ROLES;
import static dev.upkeep.schema.generated.Tables.LENT_PRIVILEGES;
import static dev.upkeep.schema.generated.Tables.MAPPED_COLUMNS;
import static dev.upkeep.schema.generated.Tables.MAPPED_TABLES;
import static dev.upkeep.schema.generated.Tables.MAPPING;
import static dev.upkeep.schema.generated.Tables.MIGRATIONS;
import static dev.upkeep.schema.generated.Tables.REPORTER_TENANTS;
import static dev.upkeep.schema.generated.Tables.SEALED_OBJECTS;

import dev.upkeep.database.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Grants on the schema {@code upkeep}. The rules go by what an object is, so that later migrations are covered. */
final class OwnObjects {
    /** Only the owner writes these: they say what is mapped, who has access and what happened. */
    private static final Set<String> GUARDED = Stream.of(
                    MIGRATIONS,
                    MAPPING,
                    MAPPED_TABLES,
                    MAPPED_COLUMNS,
                    AUDIT_LOG,
                    GRANTED_ROLES,
                    LENT_PRIVILEGES,
                    REPORTER_TENANTS,
                    SEALED_OBJECTS,
                    BUILT_INDEXES)
            .map(table -> table.getName())
            .collect(Collectors.toUnmodifiableSet());

    private final DSLContext tx;

    OwnObjects(DSLContext tx) {
        this.tx = tx;
    }

    void grant(String role, Level level) {
        List<String> clauses = new ArrayList<>(List.of("usage on schema upkeep"));
        switch (level) {
            case REPORTER ->
                clauses.add("select on upkeep.report_state, upkeep.report_revenue, upkeep.report_activity,"
                        + " upkeep.reporter_tenants");
            case VIEWER -> {
                clauses.addAll(tables("select", "not relrowsecurity"));
                clauses.addAll(sequences("select"));
                clauses.addAll(routines("not prosecdef or provolatile <> 'v'"));
            }
            case ADMIN -> {
                clauses.addAll(tables("select", "true"));
                clauses.addAll(tables("insert, update, delete, truncate", "relkind in ('r', 'p') and not guarded"));
                clauses.add("insert (action, subject, detail) on upkeep.audit_log");
                clauses.addAll(sequences("usage, select, update"));
                clauses.addAll(routines("true"));
            }
        }
        run(clauses.stream().map(clause -> "grant " + clause + " to " + Scripts.quoted(role)));
    }

    void revoke(String role) {
        run(Stream.of("all tables in schema", "all sequences in schema", "all routines in schema", "schema")
                .map(objects -> "revoke all on " + objects + " upkeep from " + Scripts.quoted(role) + " cascade"));
    }

    /** Whether the role itself, not one that it is a member of, was granted the application's function. */
    boolean mayRecord(String role) {
        return tx.fetchSingle("""
                select exists (select from pg_proc p, aclexplode(p.proacl) item join pg_roles r on r.oid = item.grantee
                  where p.pronamespace = 'upkeep'::regnamespace and p.proname = 'record_contribution' and r.rolname = ?::name)
                """, role).get(0, boolean.class);
    }

    private List<String> tables(String actions, String rule) {
        return clauses(actions + " on table ", """
                select oid::regclass::text from pg_class, lateral (select relname = any(?::name[]) as guarded) g
                where relnamespace = 'upkeep'::regnamespace and relkind in ('r', 'p', 'v', 'm') and (%s)
                """.replace("%s", rule), (Object) GUARDED.toArray(String[]::new));
    }

    /** An identity column draws its numbers without any right, so its sequence stays out of reach. */
    private List<String> sequences(String actions) {
        return clauses(actions + " on sequence ", """
                select oid::regclass::text from pg_class c where relnamespace = 'upkeep'::regnamespace and relkind = 'S'
                  and not exists (select from pg_depend where classid = c.tableoid and objid = c.oid and deptype = 'i')
                """);
    }

    /** With a trigger function, a role could write corrections from a table of its own. */
    private List<String> routines(String rule) {
        return clauses("execute on routine ", """
                select oid::regprocedure::text from pg_proc
                where pronamespace = 'upkeep'::regnamespace and prorettype <> 'trigger'::regtype and (%s)
                """.replace("%s", rule));
    }

    private List<String> clauses(String prefix, String query, Object... values) {
        return tx.resultQuery(query, values).fetch(row -> prefix + row.get(0, String.class));
    }

    private void run(Stream<String> statements) {
        Scripts.run(tx, statements.collect(Collectors.joining(";\n")));
    }
}
