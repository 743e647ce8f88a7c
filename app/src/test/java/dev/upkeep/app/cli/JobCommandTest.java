package dev.upkeep.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.upkeep.app.cli.TestCli.Outcome;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class JobCommandTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    @Test
    void aSignalStopsTheRunAndTheNextCommandResumesIt(@TempDir Path home) {
        shop.attach(TestApplication.USERS + TestApplication.INVOICES);
        shop.execute("insert into orders (customer, amount) values (2, 5)");
        Connection migration = shop.session();
        TestDatabase.execute(migration, "begin; lock table orders");
        TestCli cli = new TestCli(shop.address(), home);

        CompletableFuture<Outcome> held = CompletableFuture.supplyAsync(() -> cli.run("ltv", "snapshot"));
        Failsafe.with(RetryPolicy.builder()
                        .withDelay(Duration.ofMillis(100))
                        .withMaxAttempts(1_200)
                        .build())
                .run(() ->
                        assertThat(shop.rows("select state from upkeep.runs")).containsExactly("running"));
        cli.stop();
        assertThat(held.join().status()).isEqualTo(3);
        assertThat(held.join().err()).contains("run the command again");

        TestDatabase.execute(migration, "rollback");
        assertThat(cli.succeed("ltv", "snapshot").out()).isEmpty();
        assertThat(shop.rows("select state from upkeep.runs")).containsExactly("succeeded");
        assertThat(cli.succeed("ltv", "top", "--format", "JSON").out()).startsWith("[{\"rank\":1,\"user_id\":\"2\"");
    }
}
