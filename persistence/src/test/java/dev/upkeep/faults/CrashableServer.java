package dev.upkeep.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.database.DatabaseAddress;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A PostgreSQL server that belongs to one test, which may therefore take it down. */
final class CrashableServer implements AutoCloseable {
    private final EmbeddedPostgres postgres;
    private final Path folder;

    /** No fault here loses the operating system's cache, so commits need to be written but not synced. */
    CrashableServer(Path folder) throws IOException {
        this.folder = folder;
        postgres = EmbeddedPostgres.builder()
                .setDataDirectory(folder.resolve("data"))
                .setPGStartupWait(Duration.ofMinutes(2))
                .setLocaleConfig("locale", "C")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("checkpoint_timeout", "30s")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("logging_collector", "on")
                .start();
    }

    DatabaseAddress address(String role, String application) {
        return new DatabaseAddress(
                "127.0.0.1", postgres.getPort(), "postgres", role, Map.of("ApplicationName", application));
    }

    Connection connect(String role) throws SQLException {
        return postgres.getDatabase(role, "postgres").getConnection();
    }

    /** The mode {@code immediate} skips the checkpoint, so that the server must recover as from a crash. */
    void restart(String mode) throws IOException, InterruptedException {
        Path data = folder.resolve("data");
        long postmaster = Long.parseLong(
                Files.readAllLines(data.resolve("postmaster.pid")).get(0));
        Path binary = Path.of(ProcessHandle.of(postmaster)
                .flatMap(handle -> handle.info().command())
                .orElseThrow());
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            // PostgreSQL refuses root; the embedded server was started in a user namespace in the same way.
            command.addAll(List.of("unshare", "-U"));
        }
        command.addAll(List.of(
                binary.resolveSibling("pg_ctl").toString(),
                "restart",
                "-w",
                "-t",
                "120",
                "-m",
                mode,
                "-D",
                data.toString()));
        Path log = folder.resolve("restart.log");
        int status = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertThat(status).as(Files.readString(log)).isZero();
    }

    @Override
    public void close() throws IOException {
        postgres.close();
    }
}
