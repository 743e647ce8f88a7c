package dev.upkeep.pruning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.database.SqlFailure;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchSizeTest {
    @ParameterizedTest
    @ValueSource(ints = {5, 50, 2_000})
    void settlesOnTheTargetWhateverARowCosts(int microsPerRow) {
        BatchSize size = BatchSize.FIRST;
        for (int batch = 0; batch < 20; batch++) {
            size = size.after(size.rows(), Duration.ofNanos(1_000L * microsPerRow * size.rows()), 100);
        }
        assertThat(size.rows() * microsPerRow / 1_000).isBetween(95, 100);
    }

    @Test
    void growsBackOnlyAfterCalmBatches() {
        List<Integer> sizes = Stream.iterate(
                        BatchSize.FIRST.halved(SqlFailure.DEADLOCK),
                        size -> size.after(size.rows(), Duration.ofMillis(1), 100))
                .limit(6)
                .map(BatchSize::rows)
                .toList();
        assertThat(sizes).containsExactly(500, 500, 500, 500, 750, 1_125);
    }

    @Test
    void doesNotGrowOnBatchesThatWereNearlyEmpty() {
        assertThat(BatchSize.FIRST.after(3, Duration.ofMillis(1), 100)).isEqualTo(BatchSize.FIRST);
    }
}
