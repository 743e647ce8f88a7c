package dev.upkeep.access;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.Scripts;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Nearest;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Gives existing PostgreSQL roles access to Upkeep, and takes it back. */
public final class Grants {
    private final Database database;

    public Grants(Database database) {
        this.database = database;
    }

    /** Gives the role this level, in place of any that it had. */
    public void grant(Level level, String role) {
        change("grant access", tx -> grant(tx, level, role));
    }

    /** Makes the role a reporter for exactly these tenants, in place of any level or tenants that it had. */
    public void grantReporter(String role, List<String> tenants) {
        ReporterTenants.requireUsable(tenants);
        change("grant access", tx -> {
            grant(tx, Level.REPORTER, role);
            new ReporterTenants(tx).replace(role, tenants);
            AuditLog.write(tx, "granted tenants", role, String.join(", ", tenants));
        });
    }

    /** Takes back what Upkeep granted to the role, and nothing that it had before. */
    public void revoke(String role) {
        change("revoke access", tx -> {
            GrantRecords.Entry entry = entry(tx, role)
                    .orElseThrow(() -> new BadInputException("Upkeep has granted nothing to \"" + role
                            + "\"; `upkeep doctor` lists the granted roles."));
            takeBack(tx, entry);
            Scripts.run(tx, sealing());
            new ReporterTenants(tx).keepOnly(granted(tx));
            AuditLog.write(tx, "revoked", role, entry.level().label());
        });
    }

    /** The granted roles, by name. */
    public List<Grant> all() {
        return granted(database.sql());
    }

    /** The server's roles that could be granted something. */
    public List<String> candidates() {
        return candidates(database.sql());
    }

    /** Whether this session may attach, grant and detach. */
    public boolean isOwner() {
        return Ownership.isHeld(database.sql());
    }

    public static List<Grant> granted(DSLContext sql) {
        return new GrantRecords(sql)
                .all().stream().flatMap(entry -> entry.grant().stream()).toList();
    }

    /** The statement that closes Upkeep's new objects to the roles that default privileges would let in. */
    public static String sealing() {
        return Scripts.resource("access/seal.sql").strip();
    }

    /** Brings each granted role in line with the schema and the mapping. */
    public static void renew(DSLContext tx, Sources sources) {
        Scripts.run(tx, sealing());
        Ownership.actAsOwner(tx, () -> replace(tx, granted(tx), sources));
    }

    public static void revokeAll(DSLContext tx) {
        Ownership.actAsOwner(tx, () -> new GrantRecords(tx).all().forEach(entry -> takeBack(tx, entry)));
    }

    private static void grant(DSLContext tx, Level level, String role) {
        requireGrantable(tx, role);
        requireNotRecording(tx, role);
        Sources sources = MappingStore.load(tx).orElseThrow(SchemaVersion::notAttached);
        MappedDatabase.verified(tx, sources.tables().keySet().toArray(Section[]::new));
        Stream<Grant> others =
                granted(tx).stream().filter(other -> !other.role().equals(role));
        replace(tx, Stream.concat(others, Stream.of(new Grant(role, level))).toList(), sources);
        AuditLog.write(tx, "granted", role, level.label());
    }

    /** Runs a change of access in one transaction as the owner, between the steps of any running job. */
    private void change(String action, Consumer<DSLContext> work) {
        database.transaction(tx -> {
            Ownership.require(tx, action);
            SchemaVersion.requireWritable(tx);
            AdvisoryLocks.ownMapping(tx);
            Ownership.actAsOwner(tx, () -> work.accept(tx));
        });
    }

    /** Nobody sees the gap between taking back and giving, since both are in one transaction. */
    private static void replace(DSLContext tx, List<Grant> grants, Sources sources) {
        new GrantRecords(tx).all().forEach(entry -> takeBack(tx, entry));
        grants.forEach(grant -> give(tx, grant, sources));
        Scripts.run(tx, sealing());
        new ReporterTenants(tx).keepOnly(grants);
    }

    private static void give(DSLContext tx, Grant grant, Sources sources) {
        new GrantRecords(tx).add(grant);
        new OwnObjects(tx).grant(grant.role(), grant.level());
        Needs.of(grant.level(), sources).forEach(new Loans(tx, grant.role())::lend);
    }

    private static void takeBack(DSLContext tx, GrantRecords.Entry entry) {
        String role = entry.role();
        if (role != null) {
            new Loans(tx, role).takeBack(entry.recordedName());
            new OwnObjects(tx).revoke(role);
        }
        new GrantRecords(tx).remove(entry);
    }

    private static Optional<GrantRecords.Entry> entry(DSLContext tx, String role) {
        return new GrantRecords(tx)
                .all().stream().filter(entry -> role.equals(entry.role())).findFirst();
    }

    private static void requireGrantable(DSLContext tx, String role) {
        List<String> candidates = candidates(tx);
        if (candidates.contains(role)) {
            return;
        }
        boolean exists = tx.fetchSingle(
                        "select exists (select from pg_roles where rolname::text = ? and rolname !~ '^pg_')", role)
                .get(0, boolean.class);
        throw new BadInputException(
                exists
                        ? "The role " + role
                                + " already has the owner's rights, which no grant can narrow; use a role of its own."
                        : "There is no role \"" + role + "\" (CREATE ROLE makes one)" + Nearest.hint(role, candidates));
    }

    /** A level replaces all of a role's rights in the schema, and the application's transactions would fail without this one. */
    private static void requireNotRecording(DSLContext tx, String role) {
        if (entry(tx, role).isEmpty() && new OwnObjects(tx).mayRecord(role)) {
            throw new BadInputException(
                    "The role " + role + " was granted upkeep.record_contribution by hand, and would lose that"
                            + " to a level; give the level to a role of its own.");
        }
    }

    private static List<String> candidates(DSLContext sql) {
        return sql.resultQuery("""
                select rolname from pg_roles r, pg_namespace n
                where n.nspname = 'upkeep' and rolname !~ '^pg_' and not pg_has_role(r.oid, n.nspowner, 'usage') order by 1
                """).fetch(0, String.class);
    }
}
