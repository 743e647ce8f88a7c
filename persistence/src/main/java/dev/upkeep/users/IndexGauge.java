package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.USER_CHANGES;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.mapping.UserSource;
import java.time.Instant;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Measures the word index, for the Users screen and the status alike. */
public final class IndexGauge {
    private final DSLContext sql;
    private final UserSource users;
    private final IndexState state;

    public IndexGauge(DSLContext sql, UserSource users) {
        this.sql = sql;
        this.users = users;
        state = IndexState.read(sql);
    }

    /** When the index last held every user; empty if it never has. */
    public Optional<Instant> completeAsOf() {
        return Optional.ofNullable(state.completeAsOf());
    }

    /** Whether a pass over all users is due or under way. */
    public boolean isRebuilding() {
        return state.isRebuilding(sql, users);
    }

    /** The queued changes, counted up to the limit. */
    public int changes(int limit) {
        return sql.fetchCount(DSL.selectOne()
                .from(USER_CHANGES)
                .where(USER_CHANGES.READER.eq(UserChanges.INDEX.reader()))
                .limit(limit));
    }

    /** The users that a pass has yet to read, counted up to the limit. */
    public int unread(int limit) {
        UserRows rows = new UserRows(sql, users);
        if (state.isOutdated(sql, users)) {
            return rows.countAfter(null, limit);
        }
        return state.phase() == IndexState.Phase.READING ? rows.countAfter(state.last(), limit) : 0;
    }

    IndexStatus status() {
        return new IndexStatus(state.completeAsOf(), UserChanges.INDEX.size(sql), isRebuilding());
    }
}
