package dev.upkeep.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.upkeep.Upkeep;
import dev.upkeep.database.Database;
import dev.upkeep.jobs.RunState;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the jobs in real worker processes, under load and under faults, and compares their results with plain SQL.
 * The system properties {@code faults.count} and {@code faults.seed} make a longer or a different run. The seed fixes
 * the faults and the writes, but not how the processes interleave.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It freezes processes with SIGSTOP")
class FaultTest {
    private static final int FAULTS = Integer.getInteger("faults.count", 8);
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int FAULTS_A_ROUND = 50;

    private final SplittableRandom random = new SplittableRandom(SEED);

    @Test
    void nothingIsLostDoubledOrStuck(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
        try (CrashableServer server = new CrashableServer(folder);
                Upkeep upkeep = Shop.open(server);
                Database superuser = Database.open(server.address("postgres", "saboteur"));
                WorkerProcess first =
                        new WorkerProcess("worker-1", superuser.address().port(), folder);
                WorkerProcess second =
                        new WorkerProcess("worker-2", superuser.address().port(), folder);
                WorkerProcess third =
                        new WorkerProcess("worker-3", superuser.address().port(), folder)) {
            Saboteur saboteur =
                    new Saboteur(server, superuser.sql(), upkeep.jobs(), List.of(first, second, third), random.split());
            long commits = 0;
            for (int done = 0; done < FAULTS; done += FAULTS_A_ROUND) {
                int faults = Math.min(FAULTS_A_ROUND, FAULTS - done);
                commits += round(server, saboteur, faults);
                settle(upkeep, saboteur);
                new Oracle(upkeep.database().sql()).check();
                System.out.printf(
                        Locale.ROOT,
                        "Seed %d: exact after %d faults %s, %,d runs and %,d application commits%n",
                        SEED,
                        done + faults,
                        saboteur.tally(),
                        upkeep.jobs().history(null, null, 1).get(0).id(),
                        commits);
                // Only after a comparison, since a new build would also wipe out a miscount.
                if (random.nextBoolean()) {
                    upkeep.lifetimeValue().requestRecount();
                }
            }
        }
    }

    private long round(CrashableServer server, Saboteur saboteur, int faults) throws Exception {
        Load load = new Load(server, random);
        try (load) {
            for (int fault = 0; fault < faults; fault++) {
                saboteur.strike();
            }
        }
        return load.commits();
    }

    /** The workers alone must bring every job to a complete run that began after the application's last write. */
    private static void settle(Upkeep upkeep, Saboteur saboteur) {
        Instant quiet = await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> lastWrite(upkeep), Objects::nonNull);
        for (String job : Shop.jobs(upkeep)) {
            await(job + " completes")
                    .atMost(Duration.ofMinutes(3))
                    .pollInterval(Duration.ofMillis(200))
                    .until(() -> {
                        saboteur.thawThoseDue();
                        assertThat(upkeep.jobs().history(null, RunState.FAILED, 3))
                                .as("failed runs")
                                .isEmpty();
                        return upkeep.jobs().history(job, RunState.SUCCEEDED, 1).stream()
                                .anyMatch(run -> run.createdAt().isAfter(quiet));
                    });
        }
    }

    /** Some invoices are dated a few seconds ahead. */
    private static Instant lastWrite(Upkeep upkeep) {
        return upkeep.database()
                .sql()
                .fetchSingle("select greatest(now(), max(placed_at)) from orders")
                .get(0, Instant.class);
    }
}
