package dev.upkeep.demo;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.upkeep.database.UpkeepException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * This process's share in the demo's server. Every user holds a shared lock on one file, and whoever can lock it
 * exclusively on leaving was the last. The system drops the locks of a killed process, so nothing goes stale. A second
 * lock, the gate, lets one process at a time start or stop the server.
 */
final class SharedServer {
    private static final Logger LOG = LoggerFactory.getLogger(SharedServer.class);
    private static final ScheduledExecutorService WATCH =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("demo-watch")
                    .daemon(true)
                    .build());

    private record Share(FileChannel lock, Future<?> watch) {}

    private final Path folder;
    private final Cluster cluster;
    private @Nullable Share share;

    SharedServer(Path folder, Cluster cluster) {
        this.folder = folder;
        this.cluster = cluster;
    }

    /** Makes sure that the server runs, and keeps it running until {@link #leave}. */
    synchronized void join(DemoProgress progress) throws IOException {
        PosixFileAttributeView permissions =
                Files.getFileAttributeView(Files.createDirectories(folder), PosixFileAttributeView.class);
        if (permissions != null) {
            permissions.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
        insideGate(() -> {
            if (share == null) {
                FileChannel users = open("users.lock");
                users.lock(0, Long.MAX_VALUE, true);
                share = new Share(users, WATCH.scheduleWithFixedDelay(this::revive, 2, 2, TimeUnit.SECONDS));
            }
            cluster.start(progress);
        });
    }

    synchronized void leave() throws IOException {
        Share leaving = share;
        if (leaving == null) {
            return;
        }
        share = null;
        leaving.watch().cancel(false);
        leaving.lock().close();
        insideGate(() -> {
            try (FileChannel users = open("users.lock")) {
                if (users.tryLock() != null) {
                    cluster.stop();
                }
            }
        });
    }

    private synchronized void revive() {
        try {
            if (share != null && Files.exists(cluster.data()) && !cluster.isReady()) {
                LOG.warn("The demo database has stopped; starting it again");
                insideGate(() -> cluster.start((phase, done, total) -> {}));
            }
        } catch (IOException | UpkeepException failure) {
            LOG.warn("The demo database did not start again", failure);
        }
    }

    private void insideGate(IORunnable work) throws IOException {
        try (FileChannel gate = open("gate.lock")) {
            gate.lock();
            work.run();
        }
    }

    private FileChannel open(String name) throws IOException {
        return FileChannel.open(folder.resolve(name), CREATE, READ, WRITE);
    }
}
