package dev.upkeep.alerts;

import static dev.upkeep.schema.generated.Tables.ALERT_TOTALS;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Counts given users, and writes their totals and badges, in the caller's transaction. */
final class Totals {
    private static final String LOCK = "alert-totals";

    private final DSLContext tx;
    private final UserSource users;
    private final Expiry expiry;

    Totals(DSLContext tx, UserSource users, Expiry expiry) {
        this.tx = tx;
        this.users = users;
        this.expiry = expiry;
    }

    /**
     * Settles users whose counts are known and users who have yet to be counted.
     *
     * @return those whose badge could not be written, because the application holds their row
     */
    List<UserId> settle(List<Count> known, List<UserId> uncounted) {
        AdvisoryLocks.lock(tx, LOCK);
        List<UserId> missed = write(known.isEmpty() ? count(uncounted) : known);
        if (missed.isEmpty()) {
            return missed;
        }
        // A busy user's row changes between any count and its write, unless it is held while counting.
        Badges.of(users).orElseThrow().lock(tx, isAmong(users.id(), missed));
        return write(count(missed));
    }

    private List<UserId> write(List<Count> counts) {
        List<Count> wrong =
                counts.stream().filter(count -> count.version() != null).toList();
        Optional<Badges> badges = Badges.of(users).filter(column -> !wrong.isEmpty());
        Set<UserId> written = badges.map(column -> column.write(tx, wrong)).orElse(Set.of());
        upsert(counts.stream().filter(count -> count.unviewed() > 0).toList());
        delete(counts.stream()
                .filter(count -> count.unviewed() == 0)
                .map(Count::user)
                .toList());
        return wrong.stream()
                .map(Count::user)
                .filter(user -> badges.isPresent() && !written.contains(user))
                .toList();
    }

    /** A user who no longer exists counts zero. */
    private List<Count> count(List<UserId> ids) {
        Tallied tallied = new Tallied(expiry, isAmong(expiry.alerts().userId(), ids), expiry);
        Field<UserId> id = users.idType().cast(users.id());
        Field<String> version = Badges.of(users)
                .map(badges -> badges.versionIfNot(Tallied.UNVIEWED))
                .orElse(DSL.castNull(SQLDataType.CLOB));
        Map<UserId, Count> found = tx.select(id, Tallied.UNVIEWED, version)
                .from(users.table())
                .leftJoin(tallied.table())
                .on(Tallied.USER.eq(users.id()))
                .where(isAmong(users.id(), ids))
                .fetchMap(id, row -> new Count(row.value1(), row.value2(), row.value3()));
        return ids.stream()
                .map(user -> found.getOrDefault(user, new Count(user, 0, null)))
                .toList();
    }

    private void upsert(List<Count> counts) {
        tx.insertInto(ALERT_TOTALS, ALERT_TOTALS.USER_ID, ALERT_TOTALS.UNVIEWED)
                .select(DSL.select(Count.USER, Count.UNVIEWED).from(Count.table(counts, users.idType())))
                .onConflict(ALERT_TOTALS.USER_ID)
                .doUpdate()
                .set(ALERT_TOTALS.UNVIEWED, DSL.excluded(ALERT_TOTALS.UNVIEWED))
                .where(ALERT_TOTALS.UNVIEWED.ne(DSL.excluded(ALERT_TOTALS.UNVIEWED)))
                .execute();
    }

    private void delete(List<UserId> ids) {
        tx.deleteFrom(ALERT_TOTALS).where(isAmong(ALERT_TOTALS.USER_ID, ids)).execute();
    }

    private Condition isAmong(Field<UserId> user, List<UserId> ids) {
        return DSL.condition("{0} = any({1})", user, users.idType().array(ids));
    }
}
