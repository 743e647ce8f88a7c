package dev.upkeep.doctor;

import static dev.upkeep.schema.generated.Tables.USER_CHANGES;

import dev.upkeep.access.Grant;
import dev.upkeep.access.Grants;
import dev.upkeep.access.Level;
import dev.upkeep.access.Needs;
import dev.upkeep.access.Ownership;
import dev.upkeep.access.Privilege;
import dev.upkeep.capture.LoggedColumn;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.doctor.Finding.Topic;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** The checks of Upkeep's own schema and of the roles that use it. */
final class SchemaChecks {
    /** Counting stops here, and a log this long is reported. */
    private static final int LONG_LOG = 1_000_000;

    private final DSLContext sql;

    SchemaChecks(DSLContext sql) {
        this.sql = sql;
    }

    Finding version(int version) {
        String subject = "version " + version;
        if (version > SchemaVersion.CURRENT) {
            return Finding.fault(
                    Topic.SCHEMA,
                    subject,
                    "A newer Upkeep has migrated this database, and this build, which knows version "
                            + SchemaVersion.CURRENT + ", refuses to write; upgrade it.");
        }
        return version < SchemaVersion.CURRENT
                ? Finding.warning(
                        Topic.SCHEMA,
                        subject,
                        "This build has newer migrations; run `upkeep attach` again to apply them.")
                : Finding.ok(Topic.SCHEMA, subject, "The schema matches this build.");
    }

    /** The owner is checked as an admin, though it may have been meant only to read and count. */
    List<Finding> privileges(Sources sources) {
        String owner = Ownership.owner(sql).orElseThrow();
        List<Finding> findings = new ArrayList<>();
        findings.add(lacking(owner, Needs.toAttach(sql, sources))
                .map(lack -> Finding.fault(Topic.PRIVILEGES, owner, "The owner lacks " + lack + "; grant it."))
                .or(() -> lacking(owner, Needs.of(Level.ADMIN, sources))
                        .map(lack -> Finding.warning(
                                Topic.PRIVILEGES,
                                owner,
                                "The owner lacks " + lack + ", which pruning and repairs need.")))
                .orElseGet(() -> Finding.ok(Topic.PRIVILEGES, owner, "The owner has all that the jobs need.")));
        for (Grant grant : Grants.granted(sql)) {
            String level = grant.level().label();
            findings.add(lacking(grant.role(), Needs.of(grant.level(), sources))
                    .map(lack -> Finding.fault(
                            Topic.PRIVILEGES,
                            grant.role(),
                            "This " + level + " lacks " + lack + "; run `upkeep grant` again."))
                    .orElseGet(() ->
                            Finding.ok(Topic.PRIVILEGES, grant.role(), "This " + level + " has all that it needs.")));
        }
        return findings;
    }

    Finding log(Section section) {
        Table<?> log = section == Section.USERS ? USER_CHANGES : LoggedColumn.log(section);
        String name = "upkeep." + log.getName();
        int rows = sql.fetchCount(DSL.selectOne().from(log).limit(LONG_LOG));
        String size = FileUtils.byteCountToDisplaySize(
                sql.fetchSingle("select pg_total_relation_size(?::text::regclass)", name)
                        .get(0, long.class));
        return rows < LONG_LOG
                ? Finding.ok(Topic.LOGS, name, String.format(Locale.ROOT, "%,d waiting, in %s.", rows, size))
                : Finding.warning(
                        Topic.LOGS,
                        name,
                        "Over a million corrections wait, in " + size
                                + "; keep `upkeep worker` running to fold them in.");
    }

    List<Finding> publications() {
        return sql.resultQuery("select pubname from pg_publication where puballtables")
                .fetch(
                        row -> Finding.warning(
                                Topic.REPLICATION,
                                row.get(0, String.class),
                                "This publication covers Upkeep's tables too, and a subscriber that lacks them stops; publish only the application's."));
    }

    private Optional<String> lacking(String role, List<Privilege> needed) {
        List<Privilege> lacking = needed.stream()
                .filter(privilege -> !privilege.isHeldBy(sql, role))
                .toList();
        return lacking.stream()
                .findFirst()
                .map(first -> first.describe() + (lacking.size() > 1 ? " and " + (lacking.size() - 1) + " more" : ""));
    }
}
