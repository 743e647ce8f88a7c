package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_RECOUNTS;

import dev.upkeep.mapping.IdType;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.tables.records.AlertRecountsRecord;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.Record3;
import org.jooq.Select;
import org.jooq.impl.DSL;

/** The users who wait for a recount. Anyone may add; only the holder of the recount's lock takes. */
final class PendingRecounts {
    /** The users of one step: either with the counts that a census left, or without. */
    record Taken(List<Count> counted, List<UserId> uncounted) {
        int size() {
            return counted.size() + uncounted.size();
        }
    }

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

    /** Removes up to so many users. Stored counts go first, so that they never overwrite a newer count. */
    Taken take(int most, IdType type, Instant now) {
        List<AlertRecountsRecord> rows = remove(nextRows(most));
        boolean counted = rows.stream()
                .allMatch(row -> row.getCountedAt() != null
                        && row.getCountedAt().plus(FRESH).isAfter(now));
        Map<UserId, Count> users = new LinkedHashMap<>();
        for (AlertRecountsRecord row : rows) {
            String[] ids = row.getUsers();
            for (int index = 0; index < ids.length; index++) {
                long unviewed = counted ? row.getUnviewed()[index] : 0;
                String version = counted ? row.getVersions()[index] : null;
                // An id of another type dates from before the application changed its ids.
                type.parse(ids[index]).ifPresent(user -> users.put(user, new Count(user, unviewed, version)));
            }
        }
        add(users.keySet().stream().skip(most).toList());
        return counted
                ? new Taken(users.values().stream().limit(most).toList(), List.of())
                : new Taken(List.of(), users.keySet().stream().limit(most).toList());
    }

    private List<Long> nextRows(int most) {
        List<Record3<Long, Integer, Boolean>> rows = sql.select(
                        ALERT_RECOUNTS.ID, ALERT_RECOUNTS.USER_COUNT, DSL.field(ALERT_RECOUNTS.COUNTED_AT.isNull()))
                .from(ALERT_RECOUNTS)
                .where(ALERT_RECOUNTS.USERS.isNotNull())
                .orderBy(ALERT_RECOUNTS.COUNTED_AT.nullsLast(), ALERT_RECOUNTS.ID)
                .limit(ROWS_PER_STEP)
                .fetch();
        List<Long> ids = new ArrayList<>();
        int users = 0;
        for (Record3<Long, Integer, Boolean> row : rows) {
            users += row.value2();
            if (!ids.isEmpty()
                    && (users > most || !row.value3().equals(rows.get(0).value3()))) {
                break;
            }
            ids.add(row.value1());
        }
        return ids;
    }

    private List<AlertRecountsRecord> remove(List<Long> ids) {
        return sql.deleteFrom(ALERT_RECOUNTS)
                .where(ALERT_RECOUNTS.ID.in(ids))
                .returning()
                .fetch();
    }
}
