package dev.upkeep.app.ui.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShadesTest {
    @Test
    void oneEnormousDayDoesNotWashOutTheRest() {
        Shades shades = Shades.of(List.of(1L, 2L, 3L, 4L, 5L, 6L, 7L, 100_000L));
        assertThat(Stream.of(0, 1, 3, 5, 7, 100_000).map(shades::level)).containsExactly(0, 1, 2, 3, 4, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 5, 40, 366})
    void levelsRiseWithTheCountAndAreAllUsedWhenTheyCanBe(int days) {
        Random random = new Random(days);
        List<Long> counts = Stream.generate(() -> 1 + (long) random.nextExponential())
                .limit(days)
                .sorted()
                .toList();
        List<Integer> levels = counts.stream().map(Shades.of(counts)::level).toList();
        assertThat(levels).isSorted().doesNotContain(0);
        assertThat(Set.copyOf(levels))
                .hasSize(Math.min(Shades.TOP, Set.copyOf(counts).size()));
        assertThat(levels.contains(Shades.TOP)).isEqualTo(days > 0);
    }
}
