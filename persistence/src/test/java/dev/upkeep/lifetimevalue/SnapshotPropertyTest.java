package dev.upkeep.lifetimevalue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.Section;
import dev.upkeep.rollup.RollupCheckpoint;
import dev.upkeep.rollup.RollupJob;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.math.BigDecimal;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Interleaves every kind of write, open transactions included, with the steps of snapshots that may crash. */
class SnapshotPropertyTest {
    private static final int CUSTOMERS = 12;
    private static final int WRITERS = 3;
    private static final List<String> TIMES = List.of(
            "now()",
            "now()",
            "clock_timestamp()",
            "clock_timestamp()",
            "date_trunc('second', now())",
            "'2020-01-01'",
            "now() - interval '3 days'",
            "now() + interval '50 milliseconds'",
            "'2500-01-01'",
            "'infinity'",
            "'-infinity'",
            "null");

    @RegisterExtension
    final TestApplication app = new TestApplication(CUSTOMERS);

    private final List<Connection> writers =
            Stream.generate(app::session).limit(WRITERS).toList();
    private final boolean[] open = new boolean[WRITERS];
    private final RollupJob job =
            new RollupJob("test", "Test", Section.INVOICES, new TotalsLedger(7, 4), Duration.ZERO);
    private Random random = new Random(0);
    private RollupCheckpoint checkpoint = job.initial(app.database().sql());
    private int lastId;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void totalsEqualTheSumOfCommittedInvoices(long seed) {
        random = new Random(seed);
        if (seed % 2 == 0) {
            app.execute("""
                    alter table orders rename to plain;
                    create table orders (like plain including defaults) partition by hash (id);
                    create table orders_0 partition of orders for values with (modulus 2, remainder 0);
                    create table orders_1 partition of orders for values with (modulus 2, remainder 1);
                    create index on orders (placed_at)
                    """);
        }
        IntStream.range(0, 30).forEach(n -> app.execute(insert(0)));
        app.attach(TestApplication.USERS + TestApplication.INVOICES);
        for (int round = 0; round < 4; round++) {
            IntStream.range(0, 70).forEach(n -> act());
            snapshotAndCompare();
            IntStream.range(0, WRITERS).forEach(writer -> end(writer, "commit"));
            snapshotAndCompare();
            if (random.nextInt(4) == 0) {
                app.execute(seed % 2 == 0 ? "truncate orders_1" : "truncate orders");
            }
        }
    }

    private void snapshotAndCompare() {
        checkpoint = job.resumed(checkpoint);
        boolean done = false;
        while (!done) {
            done = step(false);
        }
        Recount.assertExact(app);
        assertThat(app.upkeep().lifetimeValue().verify(difference -> {})).isZero();
    }

    private void act() {
        int writer = random.nextInt(WRITERS);
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> step(random.nextInt(6) == 0);
            case 3, 4 -> end(writer, random.nextInt(5) == 0 ? "rollback" : "commit");
            case 5 -> app.execute(changeUser());
            case 6, 7, 8 -> write(writer, insert(writer));
            default -> write(writer, edit(writer));
        }
    }

    /** A crash loses the step's transaction, and the run is taken up again. */
    private boolean step(boolean crash) {
        try {
            Step<RollupCheckpoint> step = app.database().transactionResult(tx -> {
                Step<RollupCheckpoint> taken = job.step(tx, 0, checkpoint);
                if (crash) {
                    throw new CancellationException();
                }
                return taken;
            });
            checkpoint = step instanceof Step.Continue
                    ? step.checkpoint()
                    : job.initial(app.database().sql());
            return step instanceof Step.Done;
        } catch (CancellationException crashed) {
            checkpoint = job.resumed(checkpoint);
            return false;
        }
    }

    private void write(int writer, String statement) {
        if (!open[writer]) {
            TestDatabase.execute(
                    writers.get(writer), "begin isolation level " + pick("read committed", "repeatable read"));
            open[writer] = true;
        }
        TestDatabase.execute(writers.get(writer), statement);
    }

    private void end(int writer, String how) {
        if (open[writer]) {
            TestDatabase.execute(writers.get(writer), how);
            open[writer] = false;
        }
    }

    /** Each writer has ids of its own, so that none waits for another. */
    private String insert(int writer) {
        int id = ++lastId * WRITERS + writer;
        return "insert into orders (id, customer, amount, currency, status, placed_at) values (" + id + ", "
                + customer() + ", " + amount() + ", " + currency() + ", " + status() + ", " + time() + ")";
    }

    private String edit(int writer) {
        String row = " where id in (select id from orders where id % " + WRITERS + " = " + writer
                + " order by id desc offset " + random.nextInt(8) + " limit 1)";
        return pick(
                        "delete from orders",
                        "update orders set amount = " + amount(),
                        "update orders set customer = " + customer(),
                        "update orders set status = " + status(),
                        "update orders set currency = " + currency(),
                        "update orders set id = " + (++lastId * WRITERS + writer),
                        "update orders set placed_at = " + time())
                + row;
    }

    private String changeUser() {
        int id = 1 + random.nextInt(CUSTOMERS + 3);
        return pick(
                "delete from customers where id = " + id,
                "insert into customers (id, name) values (" + id + ", 'Name " + random.nextInt(99)
                        + "') on conflict (id) do update set name = excluded.name");
    }

    private String customer() {
        return random.nextInt(15) == 0 ? "null" : Integer.toString(1 + random.nextInt(CUSTOMERS + 3));
    }

    private String amount() {
        return random.nextInt(15) == 0
                ? "null"
                : BigDecimal.valueOf(random.nextInt(50_000) - 5000, 2).toString();
    }

    private String currency() {
        return pick("null", "'EUR'", "'eur'", "'USD'");
    }

    private String status() {
        return pick("'paid'", "'paid'", "'paid'", "'refunded'", "null");
    }

    private String time() {
        return TIMES.get(random.nextInt(TIMES.size()));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
