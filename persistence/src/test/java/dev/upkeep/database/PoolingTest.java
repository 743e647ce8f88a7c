package dev.upkeep.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.testkit.TestDatabase;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PoolingTest {
    @RegisterExtension
    final TestDatabase db = new TestDatabase();

    @Test
    void sessionsOfTheirOwnPass() throws SQLException {
        assertThat(Pooling.isDirect(db.session())).isTrue();
        assertThat(Pooling.keepsSessionsApart(db.session(), db.session())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void clientsThatTakeTurnsOnAPoolAreFoundOut(int size) throws SQLException {
        List<Connection> pool = Stream.generate(db::session).limit(size).toList();
        AtomicInteger turn = new AtomicInteger();
        Connection client = (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Connection.class},
                (proxy, method, arguments) -> method.invoke(pool.get(turn.getAndIncrement() % size), arguments));
        assertThat(Pooling.keepsSessionsApart(client, client)).isFalse();
    }
}
