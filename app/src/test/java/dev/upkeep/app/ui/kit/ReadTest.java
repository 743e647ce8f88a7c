package dev.upkeep.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.testing.SteppedThreads;
import dev.upkeep.database.UpkeepException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReadTest {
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
