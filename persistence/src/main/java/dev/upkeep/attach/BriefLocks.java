package dev.upkeep.attach;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/**
 * Runs DDL on the application's tables. A request that waits for a lock queues all later writers behind it, so each try
 * first watches the present holders leave, and then asks only briefly.
 */
public final class BriefLocks {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration LONG_TRANSACTION = Duration.ofSeconds(1);
    private static final List<String> WRITING =
            List.of("RowExclusiveLock", "ShareLock", "ShareRowExclusiveLock", "ExclusiveLock", "AccessExclusiveLock");

    private final Database database;
    private final Long[] tables;
    private final String[] conflicting;
    private final Duration patience;

    /** The groups of statements that have been refused a lock, the latest last. */
    private final List<List<String>> refused = new ArrayList<>();

    private BriefLocks(Database database, List<Long> tables, Stream<String> conflicting, Duration patience) {
        this.database = database;
        this.tables = tables.toArray(Long[]::new);
        this.conflicting = conflicting.toArray(String[]::new);
        this.patience = patience;
    }

    /** For work that shuts out the writers of the tables with these oids, as creating a trigger does. */
    static BriefLocks againstWriters(Database database, List<Long> tables) {
        return new BriefLocks(database, tables, WRITING.stream(), PATIENCE);
    }

    /** For work that shuts out their readers too, as dropping a trigger or an index does. */
    public static BriefLocks againstAll(Database database, List<Long> tables) {
        return new BriefLocks(
                database,
                tables,
                Stream.concat(WRITING.stream(), Stream.of("AccessShareLock", "RowShareLock")),
                PATIENCE);
    }

    /** For work on Upkeep's own tables that the triggers also write. */
    public static void transaction(Database database, Consumer<DSLContext> work) {
        againstWriters(database, List.of()).run(work);
    }

    BriefLocks within(Duration limit) {
        return new BriefLocks(database, List.of(tables), Stream.of(conflicting), limit);
    }

    /** Does the work in one transaction, between the steps of any running job. */
    public void run(Consumer<DSLContext> work) {
        long deadline = System.nanoTime() + patience.toNanos();
        RetryPolicy<Object> retries = RetryPolicy.builder()
                .handleIf(failure -> SqlFailure.of(failure).isContention())
                .withBackoff(Duration.ofMillis(300), Duration.ofSeconds(2))
                .withJitter(0.3)
                .withMaxRetries(-1)
                .withMaxDuration(patience)
                .build();
        try {
            Failsafe.with(retries).run(() -> {
                outwaitHolders(deadline);
                database.transaction(tx -> attempt(tx, work));
            });
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure).isContention()) {
                throw new UpkeepException(
                        "The mapped tables were never free for a moment, and nothing was changed; try again at a quieter time.",
                        failure);
            }
            throw failure;
        }
    }

    /**
     * Runs the statements that lock the application's tables, as late in the work as can be. All share one time limit,
     * since the first table stays locked while each later one is waited for.
     *
     * @param groups each for one table, and free to run in any order. A busy application that takes the tables in
     *     another order wins every time, so a group that was refused goes first in the next try.
     */
    public void define(DSLContext tx, List<List<String>> groups) {
        long end = System.nanoTime()
                + Duration.ofMillis(
                                400 + 5L * groups.stream().mapToInt(List::size).sum())
                        .toNanos();
        List<List<String>> ordered = new ArrayList<>(groups);
        ordered.sort(Comparator.<List<String>>comparingInt(refused::lastIndexOf).reversed());
        for (List<String> group : ordered) {
            try {
                runWithin(tx, group, Duration.ofNanos(end - System.nanoTime()));
            } catch (RuntimeException failure) {
                refused.add(group);
                throw failure;
            }
        }
    }

    private static void runWithin(DSLContext tx, List<String> statements, Duration limit) {
        String body = statements.stream()
                .map(statement -> "execute " + Scripts.literal(statement) + ";")
                .collect(Collectors.joining("\n", "begin\n", "\nend"));
        Database.setLocal(tx, "statement_timeout", Math.max(1, limit.toMillis()) + "ms");
        Scripts.run(tx, "do " + Scripts.literal(body) + "; set local statement_timeout = 0");
    }

    private void attempt(DSLContext tx, Consumer<DSLContext> work) {
        AdvisoryLocks.ownMapping(tx);
        // Autovacuum yields only to a request that has waited a second. This mode can wait: it blocks no read or write.
        Database.setLocal(tx, "lock_timeout", "3s");
        tx.resultQuery("""
                select format('lock table only %s in share update exclusive mode', oid::regclass) from pg_class
                where oid = any(?::bigint[]::oid[]) and has_table_privilege(oid, 'update, delete, truncate')
                  and oid in (select relation from pg_locks where mode = 'ShareUpdateExclusiveLock')
                """, (Object) tables).fetch(0, String.class).forEach(statement -> Scripts.run(tx, statement));
        Database.setLocal(tx, "lock_timeout", "150ms");
        work.accept(tx);
    }

    private void outwaitHolders(long deadline) throws InterruptedException {
        long began = System.nanoTime();
        Map<String, String> waitedFor = holders();
        while (!waitedFor.isEmpty()) {
            if (System.nanoTime() - deadline > 0 && System.nanoTime() - began > LONG_TRANSACTION.toNanos()) {
                throw new UpkeepException(
                        "A long transaction (" + waitedFor.values().iterator().next()
                                + ") stayed open, and nothing was changed; try again when it has ended.");
            }
            Thread.sleep(POLL.toMillis());
            waitedFor.keySet().retainAll(holders().keySet());
        }
    }

    /** The transactions in the way, each with a description. */
    private Map<String, String> holders() {
        return new HashMap<>(database.sql()
                .resultQuery("""
                select distinct on (virtualtransaction) virtualtransaction,
                  coalesce('backend ' || pid, 'prepared') || ', on ' || relation::regclass
                from pg_locks where granted and relation = any(?::bigint[]::oid[]) and mode = any(?::text[])
                  and database = (select oid from pg_database where datname = current_database())
                """, tables, conflicting)
                .fetchMap(row -> row.get(0, String.class), row -> row.get(1, String.class)));
    }
}
