package dev.upkeep.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.upkeep.Upkeep;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Worker;
import dev.upkeep.schedule.Schedules;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A worker in a JVM of its own, which logs in as an admin who owns nothing. */
final class WorkerProcess implements AutoCloseable {
    /** Short, so that a freeze can outlast it. */
    static final Duration LEASE = Duration.ofSeconds(3);

    private final String name;
    private final int port;
    private final Path log;
    private Process process;
    private @Nullable Instant frozenUntil;

    WorkerProcess(String name, int port, Path folder) throws IOException {
        this.name = name;
        this.port = port;
        log = folder.resolve(name + ".log");
        process = launch();
    }

    /** Works until its parent goes. */
    public static void main(String[] arguments) throws IOException {
        DatabaseAddress address = new DatabaseAddress(
                "127.0.0.1",
                Integer.parseInt(arguments[1]),
                "postgres",
                Shop.ADMIN,
                Map.of("ApplicationName", arguments[0]));
        Upkeep upkeep = await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> Upkeep.open(address), Objects::nonNull);
        Jobs jobs = new Jobs(
                upkeep.database(),
                upkeep.jobs().all().stream().<Job<?>>map(DawdlingJob::new).toList());
        new Schedules(upkeep.database(), upkeep.mapped(), jobs).startWorker(Worker.Listener.NONE);
        System.in.transferTo(System.out);
        System.exit(0);
    }

    String name() {
        return name;
    }

    boolean isFrozen() {
        return frozenUntil != null;
    }

    void killAndReplace() throws IOException {
        close();
        frozenUntil = null;
        process = launch();
    }

    void freeze(Duration time) throws IOException, InterruptedException {
        signal("STOP");
        frozenUntil = Instant.now().plus(time);
    }

    void thawIfDue() throws IOException, InterruptedException {
        assertThat(process.isAlive()).as("%s is alive; see %s", name, log).isTrue();
        if (frozenUntil != null && frozenUntil.isBefore(Instant.now())) {
            signal("CONT");
            frozenUntil = null;
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void signal(String signal) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private Process launch() throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Dupkeep.lease.ms=" + LEASE.toMillis(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        WorkerProcess.class.getName(),
                        name,
                        String.valueOf(port))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()))
                .start();
    }
}
