package dev.upkeep.testkit;

import dev.upkeep.database.DatabaseAddress;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * The PostgreSQL server of this test run: an embedded one, or the one on the loopback port named by
 * {@code UPKEEP_TEST_PORT}, which must trust the role {@code postgres}.
 */
public final class TestServer {
    private static final int PORT = start();

    private TestServer() {}

    public static DatabaseAddress address(String database, String role) {
        return new DatabaseAddress("127.0.0.1", PORT, database, role, Map.of());
    }

    private static int start() {
        String port = System.getProperty("upkeep.test.port", System.getenv("UPKEEP_TEST_PORT"));
        if (port != null) {
            return Integer.parseInt(port);
        }
        try {
            return EmbeddedPostgres.builder()
                    .setLocaleConfig("locale", "C")
                    .setServerConfig("max_prepared_transactions", "10")
                    .start()
                    .getPort();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
