package dev.upkeep.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.upkeep.Upkeep;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.RunState;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    private static final DemoProgress QUIET = (phase, done, total) -> {};

    private static Path folder;
    private static Demo demo;

    /** Another process that uses the demo until its input ends. */
    public static final class OtherUser {
        private OtherUser() {}

        public static void main(String[] arguments) throws IOException {
            Demo shared = new Demo(Path.of(arguments[0]), 0);
            shared.start(QUIET);
            System.out.println("joined");
            System.in.readAllBytes();
            shared.leave();
        }
    }

    /** Every test runs on a demo whose first fill was cut short, after its rows had been committed. */
    @BeforeAll
    static void interruptTheFirstFill(@TempDir Path home) {
        folder = home.resolve("a demo");
        demo = new Demo(folder, 60);
        assertThatThrownBy(() -> demo.start((phase, done, total) -> {
                    if (phase.startsWith("Attaching")) {
                        throw new IllegalStateException("cut short");
                    }
                }))
                .hasMessage("cut short");
        demo.start(QUIET);
    }

    @AfterEach
    void leave() {
        demo.leave();
        assertThat(lockFile()).doesNotExist();
    }

    private static Path lockFile() {
        return new Cluster(folder).data().resolve("postmaster.pid");
    }

    private static long serverPid() throws IOException {
        return Long.parseLong(Files.readAllLines(lockFile()).get(0));
    }

    private static String value(DatabaseAddress address, String query) {
        try (Database database = Database.open(address)) {
            return database.sql().fetchSingle(query).get(0, String.class);
        }
    }

    private static Process otherUser() throws IOException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherUser.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(other.inputReader(StandardCharsets.UTF_8).lines().anyMatch("joined"::equals))
                .isTrue();
        return other;
    }

    @Test
    void isFilledOnceAndAttachedWithItsFirstRunsDone() {
        DatabaseAddress address = demo.start(QUIET);
        assertThat(value(address, "select count(*) from customers")).isEqualTo("60");
        assertThat(value(address, """
                select count(*) from customers c where unread_count <>
                  (select count(*) from notifications where recipient_id = c.id and read_at is null)""")).isEqualTo("0");
        assertThat(value(address, "select max(happened_at) between now() - interval '1 day' and now() from activities"))
                .isEqualTo("true");
        try (Upkeep upkeep = Upkeep.open(address)) {
            assertThat(upkeep.isAdmin()).isTrue();
            for (Job<?> job : upkeep.jobs().all()) {
                assertThat(upkeep.jobs().history(job.name(), RunState.SUCCEEDED, 9))
                        .as(job.name())
                        .hasSize(job.isUnattended() ? 1 : 0);
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void isPrivateAndDurable() throws IOException {
        DatabaseAddress address = demo.start(QUIET);
        DatabaseAddress superuser = new Cluster(folder).address("postgres", "postgres");
        assertThat(value(superuser, """
                select string_agg(setting, '|' order by name) from pg_settings where name in
                  ('fsync', 'listen_addresses', 'server_version', 'synchronous_commit', 'unix_socket_directories')""")).isEqualTo("on|127.0.0.1|" + Binaries.VERSION + "|on|");
        assertThat(Files.getPosixFilePermissions(folder.resolve("password")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThatThrownBy(() -> Database.open(address.withPassword("wrong"))).hasMessageContaining("Cannot log in");
    }

    @Test
    void runsUntilItsLastUserLeaves() throws Exception {
        DatabaseAddress address = demo.start(QUIET);
        Process other = otherUser();
        try {
            demo.leave();
            assertThat(value(address, "select 1")).isEqualTo("1");
        } finally {
            other.getOutputStream().close();
        }
        assertThat(other.waitFor()).isZero();
        assertThat(lockFile()).doesNotExist();
    }

    @Test
    void adoptsTheServerOfAKilledProcess() throws Exception {
        demo.leave();
        otherUser().destroyForcibly().waitFor();
        long orphan = serverPid();
        assertThat(value(demo.start(QUIET), "select count(*) from customers")).isEqualTo("60");
        assertThat(serverPid()).isEqualTo(orphan);
    }

    @Test
    void aKilledServerComesBackAtTheSameAddress() throws IOException {
        DatabaseAddress address = demo.start(QUIET);
        long killed = serverPid();
        ProcessHandle.of(killed).orElseThrow().destroyForcibly();
        RetryPolicy<Object> patiently = RetryPolicy.builder()
                .withDelay(Duration.ofMillis(250))
                .withMaxAttempts(480)
                .build();
        Failsafe.with(patiently).run(() -> {
            assertThat(serverPid()).isNotEqualTo(killed);
            assertThat(value(address, "select count(*) from customers")).isEqualTo("60");
        });
    }

    @Test
    void theDemoOfAnOlderBuildIsAttachedAgainAndKeepsItsRows() throws IOException {
        value(demo.start(QUIET), "update customers set email = 'kept' where id = 2 returning id");
        Files.writeString(new Cluster(folder).data().resolve("upkeep.ready"), "1");
        DatabaseAddress address = demo.start(QUIET);
        assertThat(value(address, "select email from customers where id = 2")).isEqualTo("kept");
        assertThat(value(address, "select count(*) from upkeep.audit_log where action = 'attached'"))
                .isEqualTo("2");
    }

    @Test
    void startsOverALockFileWhoseProcessIdWasReused() throws IOException {
        demo.leave();
        Files.writeString(lockFile(), ProcessHandle.current().pid() + "\n\n\n\n\n\n\nready\n");
        assertThat(value(demo.start(QUIET), "select 1")).isEqualTo("1");
    }
}
