package dev.upkeep.warehouse.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.testkit.TestClickHouse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClickHouseSchemaTest {
    @RegisterExtension
    final TestClickHouse engine = new TestClickHouse();

    @Test
    void keepsItsTablesUntilTheTypeOfAnIdChanges() {
        try (ClickHouse clickHouse = new ClickHouse(engine.address(), "")) {
            String first = schema(engine.address(), ValueType.INT64).migrate(clickHouse, false);
            engine.execute("DELETE FROM upkeep_migrations WHERE version = 2");
            engine.execute("DROP TABLE activity SYNC");

            assertThat(schema(engine.address(), ValueType.INT64).migrate(clickHouse, false))
                    .isEqualTo(first);
            assertThat(clickHouse.tables()).contains("activity");
            assertThat(schema(engine.address(), ValueType.UUID).migrate(clickHouse, false))
                    .isNotEqualTo(first);
            assertThat(engine.rows("SELECT toTypeName(any(id)) FROM users")).containsExactly("UUID");
        }
    }

    /** The embedded engine cannot run these, but it can parse them. */
    @Test
    void aClusterGetsReplicatedTablesOnEveryServer() {
        ClickHouseSchema schema = schema(ClickHouseAddress.parse(engine.url(), "main"), ValueType.INT64);
        List<String> statements = Stream.of(1, 2)
                .flatMap(version -> schema.statements(version).stream())
                .toList();

        try (ClickHouse clickHouse = new ClickHouse(engine.address(), "")) {
            clickHouse.ensureDatabase();
            assertThat(statements).hasSize(10).allSatisfy(statement -> {
                assertThat(statement).contains("ON CLUSTER 'main'", "ENGINE = Replicated");
                assertThat(clickHouse.list("EXPLAIN AST " + statement, row -> row.getString(1)))
                        .first()
                        .asString()
                        .startsWith("CreateQuery");
            });
        }
    }

    @Test
    void aWrongPasswordOrAClosedPortIsOneSentence() throws IOException {
        ClickHouseAddress guarded =
                ClickHouseAddress.parse(TestClickHouse.serve("s3cret é").orElseThrow(), "");
        assertThatThrownBy(() -> migrate(guarded, "guess"))
                .hasMessageContaining("refused the login of default")
                .hasMessageNotContaining("guess");
        assertThat(migrate(guarded, "s3cret é")).isNotEmpty();

        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        assertThatThrownBy(() -> migrate(ClickHouseAddress.parse("http://127.0.0.1:" + port, ""), ""))
                .hasMessageContaining("check that it is running");
    }

    private static String migrate(ClickHouseAddress address, String password) {
        try (ClickHouse clickHouse = new ClickHouse(address, password)) {
            return schema(address, ValueType.INT64).migrate(clickHouse, false);
        }
    }

    private static ClickHouseSchema schema(ClickHouseAddress address, ValueType ids) {
        return new ClickHouseSchema(address, "1/1", ids, ids);
    }
}
