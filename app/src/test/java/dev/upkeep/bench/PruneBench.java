package dev.upkeep.bench;

import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.Retention;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.pruning.BatchLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Pruning and recounting, alone and beside the application. */
final class PruneBench {
    private static final String VIEWED = "read_at < now() - interval '14 days'";
    private static final String UNVIEWED = "read_at is null and sent_at < now() - interval '30 days'";
    private static final String OUTCOME =
            "select (select count(*) from messages), sum(hashtext(id || ' ' || unread)) from customers";
    private static final Duration THINK = Duration.ofMillis(5);

    private final Shop shop;
    private final AlertPruning pruning;

    PruneBench(Shop shop) {
        this.shop = shop;
        pruning = shop.upkeep().alerts().pruning();
    }

    void run() {
        String work = "Prune and recount";
        shop.needAlerts();
        double ours = shop.time(this::prune);
        String outcome = shop.value(OUTCOME);
        long run = shop.upkeep().jobs().latest("alerts-prune").orElseThrow().id();
        List<Double> batches = new BatchLog(shop.database().sql())
                .after(run, 0).stream()
                        .map(logged -> logged.batch().took().toNanos() / 1e9)
                        .toList();
        Report.times(work, ours, "fixed LIMIT batches, a recount per user", rival(this::fixedBatches, outcome));
        Report.times(work, ours, "one DELETE and one recount", rival(this::oneDelete, outcome));
        Report.alone("99th percentile of its batches", Timing.percentile(batches, 99));
        besideTheApplication();
    }

    private double rival(Runnable way, String outcome) {
        shop.refillAlerts();
        shop.execute("alter table customers disable trigger user");
        double seconds = shop.time(way);
        shop.execute("alter table customers enable trigger user");
        Report.agree("Alerts and badges", outcome, shop.value(OUTCOME));
        return seconds;
    }

    private void prune() {
        Run run = shop.upkeep()
                .jobs()
                .runToEnd(pruning.start(pruning.settings().with(new Retention(14, 30))), new StopSignal());
        Report.agree("The prune's states", run.state(), RunState.SUCCEEDED);
    }

    private void fixedBatches() {
        // Left alone, the planner may walk the index on the user, and take minutes.
        shop.execute(
                "set local enable_indexscan = off; set local work_mem = '256MB'; create table affected as select distinct customer from messages where "
                        + VIEWED + " or " + UNVIEWED);
        try (Connection connection = shop.applicationConnection()) {
            for (String expired : List.of(VIEWED, UNVIEWED)) {
                int deleted = 1;
                while (deleted > 0) {
                    deleted = Timing.update(
                            connection,
                            "delete from messages where id in (select id from messages where " + expired
                                    + " limit 50000)");
                }
            }
            // The loop runs in the server, which spares the rival a round trip and a commit for each user.
            shop.execute("""
                    do $$ declare who record; begin for who in table affected loop
                      update customers set unread = (select count(*) from messages where customer = who.customer and read_at is null) where id = who.customer;
                    end loop; end $$; drop table affected
                    """);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private void oneDelete() {
        shop.execute("delete from messages where " + VIEWED + " or " + UNVIEWED + ";"
                + "update customers c set unread = n.unread from (select id, coalesce(unread_now, 0) as unread from customers"
                + " left join (select customer, count(*) as unread_now from messages where read_at is null group by 1) m on customer = id) n"
                + " where n.id = c.id and n.unread <> c.unread");
    }

    private void besideTheApplication() {
        shop.refillAlerts();
        shop.attachAll();
        AtomicLong ids = new AtomicLong(shop.users * 20L);
        Timing.Turn alert = connection -> {
            String user = shop.someUser();
            connection.setAutoCommit(false);
            Timing.update(
                    connection,
                    "insert into messages values (?, ?, 'New', now(), null)",
                    shop.idType().equals("uuid") ? UUID.randomUUID() : ids.incrementAndGet(),
                    user);
            Timing.update(connection, "update customers set unread = unread + 1 where id = ?", user);
            connection.commit();
        };
        shop.time(() -> {});
        long end = System.nanoTime() + Duration.ofSeconds(5).toNanos();
        List<Double> calm = Timing.latencies(shop, 2, THINK, () -> System.nanoTime() < end, alert);
        CompletableFuture<Void> pruned = CompletableFuture.runAsync(this::prune);
        List<Double> during = Timing.latencies(shop, 2, THINK, () -> !pruned.isDone(), alert);
        pruned.join();
        Report.times(
                "The application's p99 during a prune",
                Timing.percentile(during, 99),
                "no prune",
                Timing.percentile(calm, 99));
    }
}
