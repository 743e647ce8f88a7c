package dev.upkeep.app.ui.jobs;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Step;
import dev.upkeep.jobs.Worker;
import dev.upkeep.mapping.Section;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;

/** A worker in a process of its own, with a job that writes one number per step until it finds the gate open. */
final class OtherProcess implements Job<OtherProcess.Position> {
    static final String TABLES = "create table counted (n int); create table gate (open boolean)";

    record Position(int next) {}

    static Process start(DatabaseAddress address) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherProcess.class.getName(),
                        address.host(),
                        Integer.toString(address.port()),
                        address.database(),
                        address.user())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Works until the test's process closes this one's input. */
    public static void main(String[] address) throws IOException {
        Database database = Database.open(
                new DatabaseAddress(address[0], Integer.parseInt(address[1]), address[2], address[3], Map.of()));
        Jobs jobs = new Jobs(database, List.of(new OtherProcess()));
        jobs.start(new OtherProcess());
        Worker worker = Worker.start(jobs, () -> {});
        System.in.transferTo(java.io.OutputStream.nullOutputStream());
        worker.close();
    }

    @Override
    public String name() {
        return "counting";
    }

    @Override
    public String title() {
        return "Counting";
    }

    @Override
    public Section section() {
        return Section.USERS;
    }

    @Override
    public Class<Position> checkpointType() {
        return Position.class;
    }

    @Override
    public Position initial(DSLContext sql) {
        return new Position(1);
    }

    @Override
    public Step<Position> step(DSLContext tx, long runId, Position position) {
        tx.execute("insert into counted values (?)", position.next());
        Position next = new Position(position.next() + 1);
        Progress progress = new Progress("Writing numbers", position.next(), position.next() + 100L);
        return tx.fetch("select from gate").isEmpty()
                ? new Step.Continue<>(next, progress, Duration.ofMillis(50))
                : new Step.Done<>(next, progress);
    }
}
