package dev.upkeep.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.testing.SteppedThreads;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.testkit.TestDatabase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReadTest {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    private final SteppedThreads threads = new SteppedThreads();
    private final Background background = threads.background();

    @Test
    void anOldAnswerNeverReplacesANewerQuestion() {
        Read<String> read = background.read();
        List<String> seen = new ArrayList<>();
        read.onValue(seen::add);
        read.load(() -> "old");
        threads.runWork();
        read.load(() -> "new");
        assertThat(read.loading().get()).isTrue();
        threads.settle();
        assertThat(seen).containsExactly("new");
        assertThat(read.loading().get()).isFalse();
    }

    @Test
    void aSupersededQueryIsCancelledOnTheServer() throws InterruptedException {
        Read<String> read = background.read();
        read.load(() -> database.database().sql().fetch("select pg_sleep(600)").toString());
        Thread slow = new Thread(threads::runWork);
        slow.start();
        while (database.value("select count(*) from pg_stat_activity where usename = user and wait_event = 'PgSleep'")
                .equals("0")) {
            Thread.sleep(20);
        }
        read.load(() -> "newer");
        threads.runWork();
        slow.join(60_000);
        assertThat(slow.isAlive()).isFalse();
        threads.settle();
        assertThat(read.current()).contains("newer");
        assertThat(read.error().get()).isEmpty();
    }

    @Test
    void aFailureIsASentenceUntilAReadSucceeds() {
        AtomicBoolean broken = new AtomicBoolean(true);
        Read<String> read = background.poll(Duration.ofSeconds(1), () -> {
            if (broken.get()) {
                throw new UpkeepException("It is down.");
            }
            return "up";
        });
        threads.settle();
        assertThat(read.error().get()).isEqualTo("It is down.");
        broken.set(false);
        threads.tick();
        assertThat(read.error().get()).isEmpty();
        assertThat(read.current()).contains("up");
    }

    @Test
    void pollingStopsWhileHiddenAndDoesNotDoubleOnReturn() {
        AtomicInteger polls = new AtomicInteger();
        background.every(Duration.ofSeconds(1), polls::incrementAndGet);
        background.setActive(false);
        background.setActive(true);
        threads.tick();
        assertThat(polls).hasValue(3);
        background.setActive(false);
        threads.tick();
        assertThat(polls).hasValue(3);
    }
}
