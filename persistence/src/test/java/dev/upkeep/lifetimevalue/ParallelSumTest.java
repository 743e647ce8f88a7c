package dev.upkeep.lifetimevalue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A first build is exact only if its rows and its corrections come from one snapshot. */
class ParallelSumTest {
    @RegisterExtension
    final TestApplication app = new TestApplication(1);

    @Test
    void theWorkersDoNotSeeWhatIsCommittedAfterTheStatementBegan() {
        app.execute("insert into orders (customer, amount) select 1, 1 from generate_series(1, 5000)");
        app.attach(TestApplication.USERS + TestApplication.INVOICES);
        Connection writer = app.session();
        TestDatabase.execute(writer, "select pg_advisory_lock(1)");

        CompletableFuture<Void> summing =
                CompletableFuture.runAsync(() -> app.execute("""
                set local parallel_setup_cost = 0; set local parallel_tuple_cost = 0; set local min_parallel_table_scan_size = 0;
                insert into upkeep.ltv_staged select * from upkeep.ltv_sum_in_parallel(
                  'select customer, count(*), max(placed_at), currency, sum(amount) from orders group by customer, currency'
                  || pg_advisory_xact_lock(1)::text)
                """), task -> new Thread(task).start());
        TestDatabase.execute(writer, """
                set statement_timeout = '1min';
                do $$ begin
                  while not exists (select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))) loop
                    perform pg_sleep(0.01);
                  end loop;
                end $$
                """);
        app.execute("insert into orders (customer, amount) values (1, 1)");
        TestDatabase.execute(writer, "select pg_advisory_unlock(1)");

        assertThat(summing).succeedsWithin(Duration.ofMinutes(1));
        assertThat(app.rows("select invoices from upkeep.ltv_staged")).containsExactly("5000");
    }
}
