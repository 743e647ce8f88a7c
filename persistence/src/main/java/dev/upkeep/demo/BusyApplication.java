package dev.upkeep.demo;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;

/** Plays the demo's application under load, with real locks. Only {@link Demo} hands one out, for its own database. */
public final class BusyApplication {
    private static final int FULL_TABLE = 600_000;

    /** New alerts with their increments, and some old ones held as an open page would hold them. */
    private static final String TRAFFIC = """
            with chosen as (
              select id from customers tablesample system (1) limit 20 for no key update skip locked),
            sent as (
              insert into notifications (recipient_id, message, sent_at)
              select id, 'You were mentioned in a comment', now() from chosen)
            update customers set unread_count = unread_count + 1 where id in (select id from chosen);
            select from notifications tablesample system (0.1) where id % 20 = 0 for update skip locked;
            select pg_sleep(0.3)
            """;

    /** It outlasts Upkeep's lock timeout, so a batch that meets it has to give way. */
    private static final String REPORT = "lock table notifications in share mode; select pg_sleep(0.9)";

    private static final String OLD_ALERTS = """
            insert into notifications (recipient_id, message, sent_at, read_at)
            select 1 + floor(random() * (select max(id) from customers)), 'Your weekly digest is ready', at, at + interval '1 hour'
            from (select now() - interval '1 hour' - random() * interval '179 days' as at
                  from generate_series(1, ? - (select count(*) from notifications)) order by 1) old
            """;

    private final Database database;
    private final AtomicBoolean working = new AtomicBoolean();

    BusyApplication(Database database) {
        this.database = database;
    }

    /** Adds old viewed alerts, so that there is enough to watch being pruned, however often it is done. */
    public void refill() {
        refill(FULL_TABLE);
    }

    void refill(int alerts) {
        database.transaction(tx -> {
            AdvisoryLocks.lock(tx, "demo-refill");
            tx.execute(OLD_ALERTS, alerts);
            tx.execute("analyze notifications");
        });
    }

    /** Works for about three seconds, or returns at once if another thread is doing so. */
    public void workForAWhile() {
        if (working.compareAndSet(false, true)) {
            try {
                for (int left = ThreadLocalRandom.current().nextInt(4, 8); left > 0; left--) {
                    transaction(TRAFFIC);
                }
                transaction(REPORT);
            } finally {
                working.set(false);
            }
        }
    }

    private void transaction(String script) {
        try {
            database.transaction(tx -> Scripts.run(tx, "set local lock_timeout = '2s'; " + script));
        } catch (RuntimeException failure) {
            if (!SqlFailure.of(failure).isContention()) {
                throw failure;
            }
        }
    }
}
