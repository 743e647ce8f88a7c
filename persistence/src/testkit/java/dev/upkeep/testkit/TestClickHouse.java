package dev.upkeep.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.ClickHouseAddress;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A database of its own on the real engine, which {@code scripts/local-clickhouse} serves for the whole test run.
 * Where the engine cannot be installed the test is skipped, unless {@code CI} is set.
 */
public final class TestClickHouse implements BeforeEachCallback, AfterEachCallback {
    private static final int CANNOT_INSTALL = 69;
    private static final String READY = "ClickHouse is ready at ";
    private static final Optional<String> ENDPOINT = serve("");

    private final String database = "t" + UUID.randomUUID().toString().replace("-", "");

    public String url() {
        return ENDPOINT.orElseThrow() + "/" + database;
    }

    public ClickHouseAddress address() {
        return ClickHouseAddress.parse(url(), "");
    }

    public void execute(String statement) {
        try (ClickHouse clickHouse = new ClickHouse(address(), "")) {
            clickHouse.execute(statement);
        }
    }

    /** The rows of a query, each as its values joined by {@code |}. */
    public List<String> rows(String query) {
        try (ClickHouse clickHouse = new ClickHouse(address(), "")) {
            return clickHouse.list(
                    "SELECT formatRowNoNewline('TSVRaw', *) FROM (" + query + ")",
                    row -> row.getString(1).replace('\t', '|').replace("\\N", "null"));
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        assumeTrue(ENDPOINT.isPresent(), "The ClickHouse engine cannot be installed here");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        ENDPOINT.ifPresent(endpoint -> {
            try (ClickHouse clickHouse = new ClickHouse(ClickHouseAddress.parse(endpoint + "/system", ""), "")) {
                clickHouse.execute("DROP DATABASE IF EXISTS " + database + " SYNC");
            }
        });
    }

    /** Starts another engine, which lasts until the test run ends, and returns its address. */
    public static Optional<String> serve(String password) {
        try {
            Path folder = Files.createTempDirectory("upkeep-clickhouse");
            Path log = folder.resolve("errors.log");
            ProcessBuilder script = new ProcessBuilder(
                            "../scripts/local-clickhouse",
                            "0",
                            folder.resolve("data").toString())
                    .redirectError(log.toFile());
            script.environment().put(ClickHouse.PASSWORD_VARIABLE, password);
            script.environment().put("JAVA_HOME", System.getProperty("java.home"));
            if (System.getProperty("os.name").startsWith("Windows")) {
                return skipped("it has no build for Windows");
            }
            Process server = script.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, folder)));
            BufferedReader out = server.inputReader(StandardCharsets.UTF_8);
            String line = Objects.toString(out.readLine(), "");
            if (line.startsWith(READY)) {
                return Optional.of(line.substring(READY.length()));
            }
            if (server.onExit().join().exitValue() == CANNOT_INSTALL) {
                return skipped(Files.readString(log));
            }
            throw new IllegalStateException("scripts/local-clickhouse failed: " + Files.readString(log));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Optional<String> skipped(String reason) {
        if (System.getenv("CI") != null) {
            throw new IllegalStateException("CI must run the warehouse tests, but " + reason);
        }
        System.err.println("SKIPPING THE WAREHOUSE TESTS, for want of the ClickHouse engine: " + reason);
        return Optional.empty();
    }

    private static void stop(Process server, Path folder) {
        server.destroyForcibly().onExit().join();
        FileUtils.deleteQuietly(folder.toFile());
    }
}
