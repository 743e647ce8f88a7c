package dev.upkeep.audit;

import static dev.upkeep.schema.generated.Tables.AUDIT_LOG;

import dev.upkeep.database.Database;
import java.time.Instant;
import java.util.List;
import org.jooq.DSLContext;

/** The audit log. The database itself fills in the role and the time. */
public final class AuditLog {
    /** One thing that somebody did. */
    public record Entry(long id, Instant at, String role, String action, String subject, String detail) {}

    private final Database database;

    public AuditLog(Database database) {
        this.database = database;
    }

    public static void write(DSLContext tx, String action, String subject, String detail) {
        tx.insertInto(AUDIT_LOG, AUDIT_LOG.ACTION, AUDIT_LOG.SUBJECT, AUDIT_LOG.DETAIL)
                .values(action, subject, detail)
                .execute();
    }

    /** The newest entries below an id, newest first. */
    public List<Entry> before(long id, int limit) {
        return database.sql()
                .selectFrom(AUDIT_LOG)
                .where(AUDIT_LOG.ID.lt(id))
                .orderBy(AUDIT_LOG.ID.desc())
                .limit(limit)
                .fetch(row -> new Entry(
                        row.getId(), row.getAt(), row.getRole(), row.getAction(), row.getSubject(), row.getDetail()));
    }
}
