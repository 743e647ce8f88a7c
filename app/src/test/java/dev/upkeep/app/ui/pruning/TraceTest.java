package dev.upkeep.app.ui.pruning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.Outcome;
import dev.upkeep.pruning.Throttle;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void thinningALongRunKeepsItsOneDeadlock() {
        Batch calm = new Batch(
                "viewed", Outcome.COMMITTED, Throttle.NONE, 1, Batch.Tally.NONE, Duration.ofMillis(90), Duration.ZERO);
        Batch deadlock = Batch.rolledBack("viewed", SqlFailure.DEADLOCK, 1, Duration.ZERO);

        List<Batch.Logged> trace = Trace.of(IntStream.rangeClosed(1, 5_000)
                .mapToObj(number -> new Batch.Logged(number, Instant.EPOCH, number == 777 ? deadlock : calm))
                .toList());

        assertThat(trace).hasSizeLessThanOrEqualTo(Trace.MOST_POINTS + 1);
        assertThat(trace).extracting(Batch.Logged::number).isSorted().contains(777);
    }
}
