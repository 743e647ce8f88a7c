package dev.upkeep.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.testkit.TestApplication;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The test shop with alerts on both sides of a retention of 14 and 30 days, none of them near a cutoff. */
final class AlertShop extends TestApplication {
    static final Retention RETENTION = new Retention(14, 30);
    static final AlertSettings SETTINGS = new AlertSettings(RETENTION, PruneLimits.DEFAULT, "");

    /** With a statement timeout that a loaded machine does not reach. */
    static final AlertSettings PATIENT = new AlertSettings(RETENTION, new PruneLimits(5_000, 0, 0, 0), "");

    static final String EXPIRED =
            "coalesce(read_at < now() - interval '14 days', sent_at < now() - interval '30 days', false)";

    AlertShop() {
        super(60);
    }

    /** Spreads alerts over 60 days and the first 50 customers, and attaches. */
    AlertShop load(int alerts) {
        execute("""
                insert into messages (customer, body, sent_at, read_at)
                select 1 + n %% 50, 'Alert ' || n, at, case when n %% 3 > 0 then at + interval '1 hour' end
                from (select n, now() - (n * 7 %% 60) * interval '1 day' - interval '12 hours' - n * interval '1 ms' as at
                      from generate_series(1, %d) n) alerts;
                analyze
                """.formatted(alerts));
        attach(USERS + BADGE + ALERTS);
        return this;
    }

    Run prune(AlertSettings settings) {
        return finish(upkeep().alerts().pruning().start(settings));
    }

    Run finish(Run run) {
        return upkeep().jobs().runToEnd(run, new StopSignal());
    }

    CompletableFuture<Run> pruneInBackground(AlertSettings settings) {
        Run run = upkeep().alerts().pruning().start(settings);
        return CompletableFuture.supplyAsync(() -> finish(run), task -> new Thread(task).start());
    }

    List<String> live() {
        return rows("select id from messages where not " + EXPIRED + " order by 1");
    }

    List<Batch> batches(Run run) {
        return upkeep().batches().after(run.id(), 0).stream()
                .map(Batch.Logged::batch)
                .toList();
    }

    /** Waits until the query yields true. */
    void await(String query) {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!value(query).equals("t")) {
            assertThat(deadline - System.nanoTime()).as(query).isPositive();
            new StopSignal().await(Duration.ofMillis(10));
        }
    }

    void assertPruned(Run run, List<String> live) {
        assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
        assertThat(rows("select id from messages order by 1")).isEqualTo(live);
        assertCounted();
    }

    void assertCounted() {
        List<String> wanted = rows("select customer, count(*) from messages where read_at is null and not " + EXPIRED
                + " and customer in (select id from customers) group by 1 order by 1");
        assertThat(rows("select id, unread from customers where unread <> 0 order by 1"))
                .isEqualTo(wanted);
        assertThat(rows("select * from upkeep.alert_totals order by 1")).isEqualTo(wanted);
        assertThat(rows("select id from upkeep.alert_recounts")).isEmpty();
    }
}
