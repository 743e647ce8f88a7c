package dev.upkeep.faults;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.StopSignal;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** The application at work on a few connections. Some of its transactions commit late, and some roll back. */
final class Load implements AutoCloseable {
    private static final int WRITERS = 3;

    /** $C is a customer, $N a number below 1,000, $DAYS an age and $ROW(table) one of the table's newer rows. */
    private static final List<String> WRITES = List.of(
            "insert into orders (customer, amount, currency) values ($C, $N + 0.5, 'EUR'), ($C, $N, 'USD')",
            "insert into orders (customer, amount, currency, placed_at) values ($C, $N, 'EUR', now() - $DAYS)",
            "insert into orders (customer, amount, currency, placed_at) values ($C, $N, 'EUR', now() + interval '$N ms' * 5)",
            "update orders set amount = $N, status = case when $N % 3 = 0 then 'void' else 'paid' end where $ROW(orders)",
            "update orders set customer = $C, placed_at = now() - $DAYS where $ROW(orders)",
            "delete from orders where $ROW(orders)",
            "insert into activity (customer) values ($C), ($C)",
            "insert into activity (customer, happened_at) values ($C, now() - $DAYS)",
            "update activity set customer = $C, happened_at = now() - $DAYS where $ROW(activity)",
            "with gone as (delete from activity where $ROW(activity) returning id)"
                    + " update every_activity set deleted = true where id in (select id from gone)",
            "update customers set name = word($N) || ' ' || word($N + 1000) where id = $C",
            "insert into customers (id, name) values ($C, word($N)) on conflict do nothing",
            "delete from customers where id = $C and $N < 300",
            "insert into messages (customer) values ($C); update customers set unread = unread + 1 where id = $C",
            "insert into messages (customer, sent_at, read_at) select $C + n, now() - interval '90 days',"
                    + " case when n % 2 = 0 then now() - interval '80 days' end from generate_series(0, 9) n",
            "update messages set read_at = now() where read_at is null and $ROW(messages)",
            "update messages set sent_at = now() - interval '90 days' where $ROW(messages)");

    private final CrashableServer server;
    private final StopSignal stop = new StopSignal();
    private final AtomicLong commits = new AtomicLong();
    private final List<CompletableFuture<Void>> writers = new ArrayList<>();

    Load(CrashableServer server, SplittableRandom seeds) {
        this.server = server;
        for (int writer = 0; writer < WRITERS; writer++) {
            SplittableRandom random = seeds.split();
            writers.add(CompletableFuture.runAsync(() -> write(random), task -> new Thread(task).start()));
        }
    }

    long commits() {
        return commits.get();
    }

    @Override
    public void close() {
        stop.raise();
        writers.forEach(CompletableFuture::join);
    }

    private void write(SplittableRandom random) {
        while (!stop.await(Duration.ofMillis(100))) {
            try (Connection connection = server.connect(Shop.OWNER);
                    Statement statement = connection.createStatement()) {
                while (!stop.await(Duration.ofMillis(50))) {
                    transact(statement, random);
                }
            } catch (SQLException failure) {
                SqlFailure kind = SqlFailure.of(failure);
                if (kind != SqlFailure.CONNECTION && kind != SqlFailure.DEADLOCK) {
                    throw new IllegalStateException("The application was refused", failure);
                }
            }
        }
    }

    private void transact(Statement statement, SplittableRandom random) throws SQLException {
        statement.execute("begin; "
                + WRITES.get(random.nextInt(WRITES.size()))
                        .replaceAll(
                                "\\$ROW\\((\\w+)\\)",
                                "id = (select max(id) - " + random.nextInt(1 << random.nextInt(2, 11)) + " from $1)")
                        .replace("$C", String.valueOf(1 + random.nextInt(Shop.CUSTOMERS)))
                        .replace("$N", String.valueOf(random.nextInt(1000)))
                        .replace("$DAYS", "interval '" + random.nextInt(60) + " days'"));
        int fate = random.nextInt(1000);
        if (fate < 50) {
            // The longest outlast a rollup's wait for open writers.
            stop.await(Duration.ofMillis(random.nextInt(fate < 3 ? 8_000 : 1_000)));
        }
        statement.execute(fate < 950 ? "commit" : "rollback");
        commits.addAndGet(fate < 950 ? 1 : 0);
    }
}
