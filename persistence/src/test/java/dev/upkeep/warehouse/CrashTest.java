package dev.upkeep.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Step;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.pipeline.SyncCheckpoint;
import dev.upkeep.warehouse.pipeline.SyncJob;
import dev.upkeep.warehouse.pipeline.TaskSize;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Steps the job by hand. A crash is at its worst moment: ClickHouse has done the step, and PostgreSQL forgets it. */
class CrashTest {
    @RegisterExtension
    final Shop shop = new Shop();

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void endsExactWhateverIsWrittenOrLostBetweenSteps(long seed) throws SQLException {
        Random random = new Random(seed);
        shop.execute("analyze");
        shop.warehouse().connect(clickHouse.address(), false);
        SyncJob job = new SyncJob(shop.database(), new WarehouseLink(), shop.upkeep()::jobs, new TaskSize(150, 40));
        Set<Stage> crashed = EnumSet.noneOf(Stage.class);

        runBadly(job, SyncCheckpoint.START, random, crashed);
        assertThat(shop.warehouse().verify(false).differences()).isEmpty();
        shop.execute("delete from orders where id % 5 = 0");
        runBadly(job, SyncCheckpoint.rerunFrom(Stage.FEED_MODELS), random, crashed);
        shop.sync();

        assertThat(crashed).containsExactly(Stage.values());
        shop.assertReportsAreExact();
        assertThat(shop.warehouse().verify(false)).matches(found -> found.agrees() && found.waiting() == 0);
    }

    /** Loses the first task of each stage and a quarter of the rest, and once starts over as a resumed run does. */
    private void runBadly(SyncJob job, SyncCheckpoint from, Random random, Set<Stage> crashed) throws SQLException {
        Connection session = shop.session();
        session.setAutoCommit(false);
        int resumeAfter = 4 + random.nextInt(8);
        SyncCheckpoint at = from;
        while (true) {
            Step<SyncCheckpoint> step = job.step(shop.database().sql(session), 0, at);
            boolean waiting = step instanceof Step.Continue<SyncCheckpoint> next
                    && !next.delay().isZero();
            if (!waiting && at.planned() && (crashed.add(at.stage()) || random.nextInt(4) == 0)) {
                session.rollback();
            } else {
                session.commit();
                if (step instanceof Step.Done) {
                    return;
                }
                at = step.checkpoint();
            }
            if (!waiting) {
                shop.writeSomething(random);
                at = --resumeAfter == 0 ? job.resumed(at) : at;
            }
        }
    }
}
