package dev.upkeep.doctor;

import static dev.upkeep.schema.generated.Tables.BUILT_INDEXES;

import dev.upkeep.access.Ownership;
import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.UpkeepException;
import java.sql.Connection;
import java.sql.SQLException;
import org.jooq.DSLContext;
import org.jooq.exception.DataAccessException;

/** Builds one index while the application goes on reading and writing. */
final class IndexBuilder {
    private final Database database;

    IndexBuilder(Database database) {
        this.database = database;
    }

    void build(MissingIndex index) {
        try (Connection connection = database.dedicatedConnection()) {
            DSLContext session = database.sql(connection);
            Ownership.require(session, "build indexes");
            SchemaVersion.requireWritable(session);
            if (!AdvisoryLocks.tryHold(session, index.name())) {
                throw new UpkeepException("Another session is building " + index.name() + "; wait for it to end.");
            }
            requireTableOwner(session, index);
            build(session, index);
        } catch (SQLException failure) {
            throw new DataAccessException("No connection to build an index on", failure);
        }
    }

    /** The name is recorded first, because a build that is cut short leaves an invalid index for detach to remove. */
    private static void build(DSLContext session, MissingIndex index) {
        session.insertInto(BUILT_INDEXES, BUILT_INDEXES.INDEX_NAME)
                .values(index.name())
                .onConflictDoNothing()
                .execute();
        Scripts.run(session, "set statement_timeout = 0; set lock_timeout = 0");
        Scripts.run(
                session,
                "drop index concurrently if exists "
                        + Scripts.quoted(index.table().schema(), index.name()));
        Scripts.run(session, index.statement());
        AuditLog.write(session, "built index", index.table().path(), index.statement());
    }

    private static void requireTableOwner(DSLContext session, MissingIndex index) {
        boolean allowed = session.fetchSingle("""
                select pg_has_role(relowner, 'usage') and has_schema_privilege(relnamespace, 'create')
                from pg_class where oid = ?::oid
                """, index.table().oid()).get(0, boolean.class);
        if (!allowed) {
            throw new UpkeepException("Only the owner of " + index.table().path()
                    + " may index it; have that role run: " + index.statement() + ".");
        }
    }
}
