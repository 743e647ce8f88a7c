package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_RECOUNTS;

import dev.upkeep.mapping.IdType;
import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jooq.DSLContext;
import org.jooq.Record3;
import org.jooq.Result;
import org.jooq.Select;
import org.jooq.impl.DSL;

/** The users who wait for a recount. Anyone may add; only the holder of the recount's lock takes. */
final class PendingRecounts {
    /**
     * The rows of one step.
     *
     * @param counted whether the counts that a census left in them can be written as they are
     */
    record Next(List<Long> rows, int users, boolean counted) {}

    private static final int USERS_PER_ROW = 250;
    private static final int ROWS_PER_STEP = 500;

    /** A count that has waited longer, in a paused run say, is made again. */
    private static final Duration FRESH = Duration.ofMinutes(15);

    private final DSLContext sql;

    PendingRecounts(DSLContext sql) {
        this.sql = sql;
    }

    void add(List<UserId> users) {
        if (!users.isEmpty()) {
            sql.insertInto(ALERT_RECOUNTS, ALERT_RECOUNTS.USERS, ALERT_RECOUNTS.USER_COUNT)
                    .values(users.stream().map(UserId::text).toArray(String[]::new), users.size())
                    .execute();
        }
    }

    void addEveryone() {
        sql.insertInto(ALERT_RECOUNTS, ALERT_RECOUNTS.USER_COUNT).values(0).execute();
    }

    boolean exist() {
        return sql.fetchExists(ALERT_RECOUNTS);
    }

    boolean includeEveryone() {
        return sql.fetchExists(ALERT_RECOUNTS, ALERT_RECOUNTS.USERS.isNull());
    }

    /** A user counts once for each batch that named them. */
    long size() {
        return sql.select(DSL.coalesce(DSL.sum(ALERT_RECOUNTS.USER_COUNT), BigDecimal.ZERO))
                .from(ALERT_RECOUNTS)
                .fetchSingle()
                .value1()
                .longValue();
    }

    /** Replaces what is pending by the users who are wrong. One snapshot serves both, so nobody is dropped unseen. */
    void replaceBy(Select<?> wrong) {
        sql.execute("""
                with superseded as (delete from {0})
                insert into {0} (users, user_count, unviewed, versions, counted_at)
                select array_agg(user_id::text), count(*), array_agg(unviewed), array_agg(version), now()
                from (select user_id, unviewed, version, (row_number() over (order by user_id) - 1) / {2} as part
                      from ({1}) wrong) parts
                group by part order by part
                """, ALERT_RECOUNTS, wrong, DSL.inline(USERS_PER_ROW));
    }

    /** The rows for up to so many users, or one larger row. Stored counts go first, so that they never overwrite a newer count. */
    Next next(int most, Instant now) {
        Result<Record3<Long, Integer, Instant>> rows = sql.select(
                        ALERT_RECOUNTS.ID, ALERT_RECOUNTS.USER_COUNT, ALERT_RECOUNTS.COUNTED_AT)
                .from(ALERT_RECOUNTS)
                .where(ALERT_RECOUNTS.USERS.isNotNull())
                .orderBy(ALERT_RECOUNTS.COUNTED_AT.nullsLast(), ALERT_RECOUNTS.ID)
                .limit(ROWS_PER_STEP)
                .fetch();
        Instant countedAt = rows.isEmpty() ? null : rows.get(0).value3();
        List<Long> ids = new ArrayList<>();
        int users = 0;
        for (Record3<Long, Integer, Instant> row : rows) {
            if (!ids.isEmpty() && (users + row.value2() > most || !Objects.equals(row.value3(), countedAt))) {
                break;
            }
            users += row.value2();
            ids.add(row.value1());
        }
        return new Next(
                ids,
                users,
                users <= most && countedAt != null && countedAt.plus(FRESH).isAfter(now));
    }

    /** The subquery hides the rows' number from the planner, which then looks each user up rather than scan them all. */
    Counts counts(Next next, IdType type) {
        return new Counts(DSL.select(
                        type.cast(DSL.field("stored.user_id")),
                        DSL.field("stored.unviewed", Long.class),
                        DSL.field("stored.version", String.class))
                .from(
                        ALERT_RECOUNTS,
                        DSL.table(
                                "unnest({0}, {1}, {2}) as stored (user_id, unviewed, version)",
                                ALERT_RECOUNTS.USERS, ALERT_RECOUNTS.UNVIEWED, ALERT_RECOUNTS.VERSIONS))
                .where(
                        "{0} = any((select {1})::bigint[])",
                        ALERT_RECOUNTS.ID, DSL.val(next.rows().toArray(Long[]::new))));
    }

    /** Up to so many of the rows' users. The others are added again. */
    List<UserId> users(Next next, int most, IdType type) {
        // An id of another type dates from before the application changed its ids.
        List<UserId> users = sql
                .select(ALERT_RECOUNTS.USERS)
                .from(ALERT_RECOUNTS)
                .where(ALERT_RECOUNTS.ID.in(next.rows()))
                .fetch(ALERT_RECOUNTS.USERS)
                .stream()
                .flatMap(Arrays::stream)
                .flatMap(id -> type.parse(id).stream())
                .distinct()
                .toList();
        add(users.stream().skip(most).toList());
        return users.stream().limit(most).toList();
    }

    void remove(Next next) {
        sql.deleteFrom(ALERT_RECOUNTS).where(ALERT_RECOUNTS.ID.in(next.rows())).execute();
    }
}
