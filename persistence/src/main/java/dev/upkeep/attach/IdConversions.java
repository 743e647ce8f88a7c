package dev.upkeep.attach;

import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.IdType;
import java.util.List;
import org.jooq.DSLContext;

/** Follows an application that has changed the type of its user ids. */
final class IdConversions {
    private final DSLContext sql;
    private final IdType type;

    IdConversions(DSLContext sql, IdType type) {
        this.sql = sql;
        this.type = type;
    }

    /** For the tables that the jobs write, which may be large. */
    List<String> ofResults() {
        return statements(false);
    }

    /** For the tables that the triggers write. A writer locks them after its own table, and so must attach. */
    List<String> ofLogs() {
        return statements(true);
    }

    void run(List<String> statements) {
        try {
            statements.forEach(statement -> Scripts.run(sql, statement));
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure) != SqlFailure.BAD_VALUE
                    && SqlFailure.of(failure) != SqlFailure.UNIQUE_VIOLATION) {
                throw failure;
            }
            throw new UpkeepException(
                    "The user ids are now of type " + type.sqlName() + ", which the ids that Upkeep holds do not fit;"
                            + " run `upkeep detach`, which saves the calendar's history, and attach again.",
                    failure);
        }
    }

    private List<String> statements(boolean logs) {
        return sql.resultQuery("""
                select format('alter table upkeep.%I alter user_id type %s using user_id::text::%2$s', c.relname, ?::text)
                from pg_class c join pg_namespace n on n.oid = c.relnamespace and n.nspname = 'upkeep'
                join pg_attribute a on a.attrelid = c.oid and a.attname = 'user_id'
                where c.relkind = 'r' and a.atttypid <> ?::text::regtype
                  and (c.relname in ('invoice_changes', 'event_changes', 'user_changes')) = ? order by c.relname
                """, type.sqlName(), type.sqlName(), logs).fetch(0, String.class);
    }
}
