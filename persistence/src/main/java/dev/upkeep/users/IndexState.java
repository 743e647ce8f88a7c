package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.USER_INDEX;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Where the index stands.
 *
 * @param generation that of the users table which the last pass began on
 * @param last the last user that the pass has handled
 */
record IndexState(
        long generation,
        Phase phase,
        @Nullable UserId last,
        @Nullable Instant completeAsOf) {
    /** A pass reads all users and then sweeps away the entries of those who are gone. After it, changes are followed. */
    enum Phase {
        READING,
        SWEEPING,
        FOLLOWING
    }

    static IndexState read(DSLContext sql) {
        return sql.selectFrom(USER_INDEX)
                .fetchSingle(row -> new IndexState(
                        row.getGeneration(), Phase.valueOf(row.getPhase()), row.getUserId(), row.getCompleteAsOf()));
    }

    /** Whether users may have changed without the queue knowing which. */
    boolean isOutdated(DSLContext sql, UserSource users) {
        return generation != users.mapped().generation() || UserChanges.INDEX.isOverrun(sql);
    }

    boolean isRebuilding(DSLContext sql, UserSource users) {
        return phase != Phase.FOLLOWING || isOutdated(sql, users);
    }

    IndexState at(Phase next, @Nullable UserId user) {
        return new IndexState(generation, next, user, completeAsOf);
    }

    void save(DSLContext tx) {
        tx.update(USER_INDEX)
                .set(USER_INDEX.GENERATION, generation)
                .set(USER_INDEX.PHASE, phase.name())
                .set(USER_INDEX.USER_ID, last)
                .set(USER_INDEX.COMPLETE_AS_OF, completeAsOf)
                .execute();
    }
}
