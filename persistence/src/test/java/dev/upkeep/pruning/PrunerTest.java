package dev.upkeep.pruning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.AlertSource;
import dev.upkeep.testkit.TestApplication;
import java.time.Duration;
import java.util.List;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PrunerTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(1);

    private long run;
    private Pass everything;

    @BeforeEach
    void attach() {
        shop.execute("insert into messages (customer) select 1 from generate_series(1, 10)");
        shop.attach(TestApplication.USERS + TestApplication.ALERTS);
        run = Long.parseLong(
                shop.value("insert into upkeep.runs (job, checkpoint) values ('test', '{}') returning id"));
        AlertSource alerts = shop.upkeep().mapped().sources().alerts();
        everything = new Pass(
                "all",
                alerts.mapped(),
                alerts.createdAt(),
                DSL.trueCondition(),
                alerts.id(),
                alerts.userId(),
                alerts.summary());
    }

    @Test
    void deletesNothingWhileAReplicaIsTooFarBehind() {
        assertThat(stepWithLag(31).progress().message()).contains("replica lag");
        assertThat(shop.value("select count(*) from messages")).isEqualTo("10");

        assertThat(stepWithLag(29).progress().done()).isEqualTo(10);
    }

    @Test
    void keepsOnlyARunsNewestBatches() {
        stepWithLag(31);
        shop.execute(
                "insert into upkeep.prune_batches select run_id, n, at, phase, outcome, throttle, 0, 0, 0, 0, null, null, 0, 0"
                        + " from upkeep.prune_batches, generate_series(2, " + BatchLog.KEPT_PER_RUN + ") n");

        stepWithLag(31);

        assertThat(shop.value("select min(number), count(*) from upkeep.prune_batches"))
                .isEqualTo("2|" + BatchLog.KEPT_PER_RUN);
    }

    private Step<PruneState> stepWithLag(int seconds) {
        return shop.database()
                .transactionResult(tx -> new Pruner(tx, run, List.of(everything))
                        .step(
                                PruneState.start(PruneLimits.DEFAULT, 0),
                                new ReplicaLag(Duration.ofSeconds(seconds), false)));
    }
}
