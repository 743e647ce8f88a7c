package dev.upkeep.capture;

import static dev.upkeep.schema.generated.Tables.USER_CHANGES;

import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.UserId;
import java.util.List;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** One reader's queue of users who were added, deleted, or changed in a mapped column. */
public record UserChanges(String reader) {
    public static final UserChanges INDEX = new UserChanges("index");
    public static final UserChanges LIFETIME_VALUE = new UserChanges("ltv");

    /** The readers that follow users from the moment of attaching. Others add themselves to the table of readers. */
    static List<String> readers(Sources sources) {
        return sources.has(Section.INVOICES) ? List.of(INDEX.reader, LIFETIME_VALUE.reader) : List.of(INDEX.reader);
    }

    /** Whether any user may have changed, after a TRUNCATE or a row that the trigger could not read. */
    public boolean isOverrun(DSLContext sql) {
        return sql.fetchExists(USER_CHANGES, USER_CHANGES.READER.eq(reader), USER_CHANGES.USER_ID.isNull());
    }

    /** Removes the oldest entries and returns their users. Read those users afterwards, in the same transaction. */
    public Set<UserId> take(DSLContext tx, int limit) {
        return tx.deleteFrom(USER_CHANGES)
                .where(USER_CHANGES.READER.eq(reader))
                .and(USER_CHANGES.ID.eq(DSL.any(DSL.array(DSL.select(USER_CHANGES.ID)
                        .from(USER_CHANGES)
                        .where(USER_CHANGES.READER.eq(reader), USER_CHANGES.USER_ID.isNotNull())
                        .orderBy(USER_CHANGES.ID)
                        .limit(limit)))))
                .returningResult(USER_CHANGES.USER_ID)
                .fetchSet(USER_CHANGES.USER_ID);
    }

    /** Empties the queue, before all users are read anew. */
    public void clear(DSLContext tx) {
        tx.deleteFrom(USER_CHANGES).where(USER_CHANGES.READER.eq(reader)).execute();
    }

    public int size(DSLContext sql) {
        return sql.fetchCount(USER_CHANGES, USER_CHANGES.READER.eq(reader));
    }
}
