package dev.upkeep.faults;

import static org.awaitility.Awaitility.await;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Waits for a worker to be in the middle of a step, and then strikes. */
final class Saboteur {
    private enum Fault {
        KILL,
        TERMINATE,
        FREEZE,
        RESTART,
        CRASH
    }

    private record Victim(WorkerProcess worker, int backend, String job, long run) {}

    /** Kills and restarts are rarer because of the time that a JVM or a server needs to start. */
    private static final List<Fault> DECK = Stream.of(
                    Collections.nCopies(2, Fault.KILL),
                    Collections.nCopies(12, Fault.TERMINATE),
                    Collections.nCopies(4, Fault.FREEZE),
                    List.of(Fault.RESTART, Fault.CRASH))
            .flatMap(List::stream)
            .toList();

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** Backends in a step that has written. A run is spared until it has committed since its last takeover. */
    private static final String IN_A_STEP = """
            select a.application_name, a.pid, r.job, r.id from upkeep.runs r join pg_stat_activity a on a.pid = r.owner_backend
            where r.finished_at is null and r.failures = 0 and a.backend_xid is not null order by r.job
            """;

    private final CrashableServer server;
    private final DSLContext superuser;
    private final Jobs jobs;
    private final List<WorkerProcess> workers;
    private final SplittableRandom random;
    private final List<Fault> hand = new ArrayList<>();
    private final Map<Fault, Integer> byFault = new EnumMap<>(Fault.class);
    private final Map<String, Integer> byJob = new TreeMap<>();

    Saboteur(
            CrashableServer server,
            DSLContext superuser,
            Jobs jobs,
            List<WorkerProcess> workers,
            SplittableRandom random) {
        this.server = server;
        this.superuser = superuser;
        this.jobs = jobs;
        this.workers = workers;
        this.random = random;
    }

    void strike() throws IOException, InterruptedException {
        Fault fault = draw();
        int luck = random.nextInt(1 << 20);
        int whim = random.nextInt(10);
        Victim victim = awaitVictim(luck);
        if (whim < 2) {
            steer(() -> whim == 0 ? jobs.pause(victim.run()) : jobs.cancel(victim.run()));
        }
        switch (fault) {
            case KILL -> victim.worker().killAndReplace();
            case TERMINATE -> superuser.execute("select pg_terminate_backend(?)", victim.backend());
            case FREEZE -> victim.worker().freeze(Duration.ofMillis(luck % (2 * WorkerProcess.LEASE.toMillis())));
            case RESTART -> server.restart("fast");
            case CRASH -> server.restart("immediate");
        }
        byFault.merge(fault, 1, Integer::sum);
        byJob.merge(victim.job(), 1, Integer::sum);
        Thread.sleep(luck % 200);
        if (whim == 0) {
            steer(() -> jobs.resume(victim.run()));
        }
    }

    /** An admin's pause or cancel, which meets the fault halfway. It is too late for a run that has ended. */
    private static void steer(Callable<Run> action) {
        await().pollDelay(Duration.ZERO)
                .atMost(PATIENCE)
                .ignoreExceptionsMatching(failure -> SqlFailure.of(failure) == SqlFailure.CONNECTION)
                .until(() -> {
                    try {
                        return action.call() != null;
                    } catch (BadInputException ended) {
                        return true;
                    }
                });
    }

    void thawThoseDue() throws IOException, InterruptedException {
        for (WorkerProcess worker : workers) {
            worker.thawIfDue();
        }
    }

    String tally() {
        return byFault + " aimed at " + byJob;
    }

    /** Every kind comes once before the deck is dealt, so that the shortest run has them all. */
    private Fault draw() {
        if (hand.isEmpty()) {
            hand.addAll(byFault.isEmpty() ? List.of(Fault.values()) : DECK);
        }
        return hand.remove(random.nextInt(hand.size()));
    }

    private Victim awaitVictim(int luck) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (Instant.now().isBefore(deadline)) {
            thawThoseDue();
            List<Victim> victims = victims();
            if (!victims.isEmpty()) {
                return victims.get(luck % victims.size());
            }
            Thread.sleep(25);
        }
        throw new AssertionError("No step has run for " + PATIENCE + ":\n" + superuser.fetch("table upkeep.schedules"));
    }

    private List<Victim> victims() {
        try {
            return superuser.fetch(IN_A_STEP).stream()
                    .flatMap(row -> workers.stream()
                            .filter(worker ->
                                    !worker.isFrozen() && worker.name().equals(row.get(0)))
                            .map(worker -> new Victim(
                                    worker, row.get(1, int.class), row.get(2, String.class), row.get(3, long.class))))
                    .toList();
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure) != SqlFailure.CONNECTION) {
                throw failure;
            }
            return List.of();
        }
    }
}
