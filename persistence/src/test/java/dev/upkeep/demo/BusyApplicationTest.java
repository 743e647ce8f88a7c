package dev.upkeep.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.Retention;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BusyApplicationTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication("");

    @Test
    void isNotOfferedOnAnotherDatabase(@TempDir Path folder) {
        assertThat(new Demo(folder, 1).busyApplication(shop.database())).isEmpty();
    }

    @Test
    void makesAPruneGiveWayAndLeavesEveryBadgeRight() {
        DemoApplication.fill(shop.database(), 100, step -> {});
        shop.upkeep().attachment().attach(MappingFile.parse(DemoApplication.mapping()));
        BusyApplication application = new BusyApplication(shop.database());
        application.refill(5_000);
        Run run = shop.upkeep()
                .alerts()
                .pruning()
                .start(new AlertSettings(new Retention(30, 0), new PruneLimits(100, 400, 0, 0), ""));

        CompletableFuture<Run> pruning = CompletableFuture.supplyAsync(
                () -> shop.upkeep().jobs().runToEnd(run, new StopSignal()), task -> new Thread(task).start());
        while (!pruning.isDone()) {
            application.workForAWhile();
        }

        assertThat(pruning.join().state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(shop.upkeep().batches().after(run.id(), 0))
                .anyMatch(logged -> logged.batch().outcome().isRolledBack());
        assertThat(shop.rows("select id, unread_count from customers where unread_count > 0 order by 1"))
                .isEqualTo(
                        shop.rows(
                                "select recipient_id, count(*) from notifications where read_at is null group by 1 order by 1"));
    }
}
