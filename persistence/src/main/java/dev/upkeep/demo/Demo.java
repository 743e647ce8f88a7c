package dev.upkeep.demo;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.upkeep.Upkeep;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.home.Home;
import dev.upkeep.jobs.Job;
import dev.upkeep.mapping.MappingFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.lang3.math.NumberUtils;
import org.slf4j.LoggerFactory;

/** The demo of one home folder. */
public final class Demo {
    private static final int CUSTOMERS = 20_000;

    /** The name of the database, and of the role that owns it, which is no superuser. */
    private static final String NAME = "demo";

    /** A file lock belongs to the whole process, so the process has one of these for each folder. */
    private static final Map<Path, Demo> DEMOS = new ConcurrentHashMap<>();

    private final Path folder;
    private final int customers;
    private final Cluster cluster;
    private final SharedServer server;

    Demo(Path folder, int customers) {
        this.folder = folder;
        this.customers = customers;
        cluster = new Cluster(folder);
        server = new SharedServer(folder, cluster);
    }

    public static Demo in(Home home) {
        return DEMOS.computeIfAbsent(home.folder().resolve("demo"), folder -> new Demo(folder, CUSTOMERS));
    }

    /** Call it as the process ends. It stops each server that no other process uses. */
    public static void leaveAll() {
        DEMOS.values().forEach(Demo::leave);
    }

    /** Starts the server if need be, fills it on first use, and keeps it running until this process leaves. */
    public synchronized DatabaseAddress start(DemoProgress progress) {
        try {
            server.join(progress);
            if (!isCurrent()) {
                prepare(progress);
            }
            return cluster.address(NAME, NAME);
        } catch (IOException failure) {
            throw new UpkeepException(
                    "Cannot set up the demo in " + folder + " (" + failure.getMessage()
                            + "); point UPKEEP_HOME at a folder that you may write to, with 500 MB free.",
                    failure);
        }
    }

    /** Empty unless the database is this demo's own, down to its generated password. It starts no server. */
    public Optional<BusyApplication> busyApplication(Database database) {
        try {
            return Files.exists(readyMark()) && database.address().equals(cluster.address(NAME, NAME))
                    ? Optional.of(new BusyApplication(database))
                    : Optional.empty();
        } catch (IOException notRunning) {
            return Optional.empty();
        }
    }

    void leave() {
        try {
            server.leave();
        } catch (IOException | UpkeepException failure) {
            LoggerFactory.getLogger(Demo.class).warn("The demo database did not stop", failure);
        }
    }

    /** It holds the schema's version, and lies among the server's files so that it goes when they do. */
    private Path readyMark() {
        return cluster.data().resolve("upkeep.ready");
    }

    private boolean isCurrent() throws IOException {
        return Files.exists(readyMark()) && NumberUtils.toInt(Files.readString(readyMark())) >= SchemaVersion.CURRENT;
    }

    private void prepare(DemoProgress progress) throws IOException {
        try (FileChannel lock = FileChannel.open(folder.resolve("fill.lock"), CREATE, WRITE)) {
            if (lock.tryLock() == null) {
                progress.report("Waiting for another Upkeep to fill the demo", 0, 0);
                lock.lock();
            }
            if (!Files.exists(readyMark())) {
                recreateDatabase();
                fill(progress);
            } else if (!isCurrent()) {
                upgrade(progress);
            }
            Files.writeString(readyMark(), String.valueOf(SchemaVersion.CURRENT));
        }
    }

    private void recreateDatabase() throws IOException {
        DatabaseAddress superuser = cluster.address("postgres", "postgres");
        String password =
                Scripts.literal(Objects.requireNonNull(superuser.options().get("password")));
        try (Database admin = Database.open(superuser)) {
            Scripts.run(admin.sql(), "drop database if exists " + NAME + " with (force)");
            Scripts.run(admin.sql(), "drop role if exists " + NAME);
            Scripts.run(admin.sql(), "create role " + NAME + " login createrole password " + password);
            Scripts.run(admin.sql(), "create database " + NAME + " owner " + NAME);
        }
    }

    private void fill(DemoProgress progress) throws IOException {
        Path mapping = Files.writeString(folder.resolve("mapping.toml"), DemoApplication.mapping());
        try (Upkeep upkeep = Upkeep.open(cluster.address(NAME, NAME))) {
            List<Job<?>> jobs =
                    upkeep.jobs().all().stream().filter(Job::isUnattended).toList();
            AtomicInteger begun = new AtomicInteger();
            int steps = DemoApplication.STEPS + 1 + jobs.size();
            Consumer<String> step = phase -> progress.report(phase, begun.incrementAndGet(), steps);

            DemoApplication.fill(upkeep.database(), customers, step);
            step.accept("Attaching Upkeep");
            upkeep.attachment().attach(MappingFile.read(mapping));
            for (Job<?> job : jobs) {
                step.accept(job.title());
                // A run that fails does not spoil the demo: it shows among the jobs, with its reason.
                upkeep.jobs().run(job);
            }
        }
    }

    /** Attaching again migrates the schema, and keeps what the user has done with the demo. */
    private void upgrade(DemoProgress progress) throws IOException {
        progress.report("Upgrading the demo", 0, 0);
        try (Upkeep upkeep = Upkeep.open(cluster.address(NAME, NAME))) {
            upkeep.mapped().find().ifPresent(sources -> upkeep.attachment().attach(sources.mapping()));
        }
    }
}
