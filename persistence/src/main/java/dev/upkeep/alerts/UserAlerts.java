package dev.upkeep.alerts;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.mapping.AlertSource;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** One user's alerts. Expired ones are left out of every read and update, whether or not a prune has reached them. */
public final class UserAlerts {
    public static final int MOST_LISTED = 1_000;
    private static final int SUMMARY_LENGTH = 500;

    /** An alert. A time is null when it is missing or infinite. */
    public record Alert(
            String id,
            @Nullable Instant createdAt,
            boolean viewed,
            @Nullable Instant viewedAt,
            @Nullable String summary) {}

    private final Database database;
    private final MappedDatabase mapped;

    UserAlerts(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
    }

    /** The newest alerts, at most {@link #MOST_LISTED}. */
    public List<Alert> newest(UserId user, int limit) {
        Sources sources = mapped.sources();
        AlertSource alerts = sources.alerts();
        return database.sql()
                .select(
                        alerts.id(),
                        alerts.createdAt().instant(),
                        DSL.field(alerts.viewedAt().key().isNotNull()),
                        alerts.viewedAt().instant(),
                        DSL.left(alerts.summary(), SUMMARY_LENGTH))
                .from(alerts.table())
                .where(
                        belongsTo(sources, user),
                        Expiry.now(database.sql(), sources).isUnexpired())
                .orderBy(alerts.createdAt().key().desc(), alerts.id().desc())
                .limit(Math.min(limit, MOST_LISTED))
                .fetch(row -> new Alert(row.value1(), row.value2(), row.value3(), row.value4(), row.value5()));
    }

    /** Counted now. */
    public long unviewed(UserId user) {
        Sources sources = mapped.sources();
        DSLContext sql = database.sql();
        return sql.fetchCount(
                sources.alerts().table(),
                belongsTo(sources, user),
                Expiry.now(sql, sources).counts());
    }

    /** Marks one alert and recounts its user. False when it is already viewed, expired or gone. */
    public boolean markViewed(UserId user, String alertId) {
        return change(user, "marked viewed", alerts -> alerts.id().eq(alertId)) > 0;
    }

    /** Marks all the user's alerts, recounts them, and returns how many were marked. */
    public int markAllViewed(UserId user) {
        return change(user, "marked viewed", alerts -> DSL.noCondition());
    }

    /** Writes the user's total and badge. If the application holds the user's row, the recount job does it later. */
    public void recount(UserId user) {
        change(user, "recounted", alerts -> DSL.falseCondition());
    }

    private int change(UserId user, String action, Function<AlertSource, Condition> toMark) {
        return database.transactionResult(tx -> {
            AdvisoryLocks.shareMapping(tx);
            SchemaVersion.requireWritable(tx);
            Database.setLocal(tx, "lock_timeout", "800ms");
            Sources sources = MappedDatabase.verified(tx, Section.USERS, Section.ALERTS);
            Expiry expiry = Expiry.now(tx, sources);
            int marked = mark(tx, expiry, belongsTo(sources, user).and(toMark.apply(sources.alerts())));
            List<UserId> locked = new Totals(tx, sources.users(), expiry).settle(List.of(user));
            PendingRecounts pending = new PendingRecounts(tx);
            // A recount under way may still write an older count of this user.
            if (!locked.isEmpty() || pending.exist()) {
                pending.add(List.of(user));
            }
            AuditLog.write(tx, action, "alerts of user " + user, marked == 0 ? "" : marked + " alerts");
            return marked;
        });
    }

    private static int mark(DSLContext tx, Expiry expiry, Condition which) {
        TimeColumn viewedAt = expiry.alerts().viewedAt();
        return tx.update(expiry.alerts().table())
                .set(viewedAt.key(), viewedAt.keyOf(expiry.asOf()))
                .where(which, expiry.counts())
                .execute();
    }

    private static Condition belongsTo(Sources sources, UserId user) {
        return sources.alerts().userId().eq(sources.idType().value(user));
    }
}
