package dev.upkeep.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.testkit.TestApplication;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import org.jooq.DSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

class WatchdogTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(1);

    /** The relay's connections to the server, by their own port. */
    private final Map<Integer, Socket> upstream = new ConcurrentHashMap<>();

    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aStepWhoseAnswerNeverComesIsGivenUpAndRepeated() throws IOException {
        shop.execute(CountingJob.TABLE);
        shop.attach(TestApplication.USERS);
        AtomicBoolean cut = new AtomicBoolean();
        CountingJob job = new CountingJob("count", 3) {
            @Override
            protected void during(DSLContext tx, int number) {
                if (number == 2 && !cut.getAndSet(true)) {
                    IOUtils.closeQuietly(upstream.get(
                            tx.fetchSingle("select inet_client_port()").get(0, int.class)));
                }
            }
        };
        DatabaseAddress direct = shop.address();
        Database relayed = shop.closeLater(Database.open(
                new DatabaseAddress(direct.host(), relayTo(direct), direct.database(), direct.user(), Map.of())));
        assertThat(new Jobs(relayed, List.of(job)).run(job).state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(shop.rows("select n from counted order by n")).containsExactly("1", "2", "3");
    }

    /** Starts a relay that never tells its client when the server's side has gone, and returns its port. */
    private int relayTo(DatabaseAddress server) throws IOException {
        ServerSocket listener = shop.closeLater(new ServerSocket(0, 10, InetAddress.getByName(server.host())));
        untilClosed(() -> {
            while (true) {
                Socket near = shop.closeLater(listener.accept());
                Socket far = shop.closeLater(new Socket(server.host(), server.port()));
                upstream.put(far.getLocalPort(), far);
                untilClosed(() -> near.getInputStream().transferTo(far.getOutputStream()));
                untilClosed(() -> far.getInputStream().transferTo(near.getOutputStream()));
            }
        });
        return listener.getLocalPort();
    }

    private static void untilClosed(IORunnable work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // Each of the relay's threads ends this way.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
