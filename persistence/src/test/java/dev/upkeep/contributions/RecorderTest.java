package dev.upkeep.contributions;

import static dev.upkeep.contributions.CalendarApplication.MAPPING;
import static dev.upkeep.contributions.CalendarApplication.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RecorderTest {
    private static final Instant NOON = Instant.parse("2024-05-01T12:00:00Z");

    @RegisterExtension
    final CalendarApplication app = new CalendarApplication();

    @Test
    void thirtyTwoThreadsOnOneDayLoseNothing() throws Exception {
        app.attach(MAPPING);
        Callable<Boolean> recording = () -> {
            try (Connection connection = app.database().dedicatedConnection()) {
                for (int call = 0; call < 10; call++) {
                    Recorder.record(connection, ONE, NOON, 1);
                }
            }
            return true;
        };
        ExecutorService threads = Executors.newFixedThreadPool(32);
        for (Future<Boolean> done : threads.invokeAll(Collections.nCopies(32, recording))) {
            assertThat(done.get()).isTrue();
        }
        threads.shutdown();
        assertThat(app.days()).containsExactly("1|2024-05-01|320");
        assertThat(app.calendar().activity(null).total()).isEqualTo(320);
    }

    @Test
    void anOpenTransactionHoldsUpNeitherTheRollupNorAnotherUser() throws SQLException {
        app.happen(1, NOON.toString());
        app.attach(MAPPING);
        Connection open = app.session();
        Recorder.record(open, ONE, NOON, 1);
        TestDatabase.execute(open, "begin isolation level repeatable read");
        Recorder.record(open, ONE, NOON, 1);

        Connection other = app.session();
        TestDatabase.execute(other, "set lock_timeout = '1s'");
        Recorder.record(other, new UserId("2"), NOON, 1);
        app.rollUp();
        Recorder.record(open, ONE, NOON, 100);
        TestDatabase.execute(open, "rollback");

        assertThat(app.days()).containsExactly("1|2024-05-01|2", "2|2024-05-01|1");
        assertThat(app.calendar().activity(null).total()).isEqualTo(3);
    }

    @Test
    void theFunctionNeedsItsGrantAndIgnoresTheSessionsZone() throws SQLException {
        app.attach("Europe/Paris", TestApplication.USERS);
        String role = app.createRole("app");
        Connection session =
                app.closeLater(app.closeLater(Database.open(app.address(role))).dedicatedConnection());
        String call = "set time zone 'Asia/Tokyo'; select upkeep.record_contribution(1, '2025-03-29 22:09Z')";
        app.execute("grant usage on schema upkeep to " + role);
        assertThatThrownBy(() -> TestDatabase.execute(session, call)).hasMessageContaining("permission denied");
        app.execute("grant execute on function upkeep.record_contribution to " + role);
        TestDatabase.execute(session, call);
        assertThat(app.days()).containsExactly("1|2025-03-29|1");
    }

    @Test
    void anOpenSessionFollowsANewTypeOfId() throws SQLException {
        app.attach(TestApplication.USERS);
        Connection session = app.session();
        for (int call = 0; call < 8; call++) {
            Recorder.record(session, ONE, NOON, 1);
        }
        app.execute("alter table customers alter id type text");
        app.attach(TestApplication.USERS);
        Recorder.record(session, new UserId("ada"), NOON, 1);
        TestDatabase.execute(session, "select upkeep.record_contribution('1', '2024-05-01 12:00Z', 2)");
        assertThat(app.days()).containsExactly("1|2024-05-01|10", "ada|2024-05-01|1");
    }

    @Test
    void badArgumentsAreNamed() {
        app.attach(MAPPING);
        Map.of(
                        "null::bigint",
                        "needs a user",
                        "1, 'infinity'",
                        "years 1 to 9999",
                        "1, now(), 0",
                        "count must be",
                        "'x'",
                        "bigint")
                .forEach((arguments, cause) -> assertThatThrownBy(
                                () -> app.execute("select upkeep.record_contribution(" + arguments + ")"))
                        .hasMessageContaining(cause));
        assertThatThrownBy(() -> app.calendar().record(ONE, null, -1)).isInstanceOf(BadInputException.class);
        assertThat(app.days()).isEmpty();
    }
}
