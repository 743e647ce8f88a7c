package dev.upkeep.app.ui.pruning;

import dev.upkeep.pruning.Batch;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Thins a run's batches to what a chart can draw. */
final class Trace {
    static final int MOST_POINTS = 120;

    private static final Comparator<Batch.Logged> NOTABLE = Comparator.<Batch.Logged, Boolean>comparing(
                    logged -> logged.batch().outcome().isRolledBack())
            .thenComparing(logged -> logged.batch().took());

    private Trace() {}

    /** Oldest first. Of each stretch it keeps a batch that was rolled back, or else the slowest. */
    static List<Batch.Logged> of(List<Batch.Logged> batches) {
        int stretch = batches.size() / MOST_POINTS + 1;
        return List.copyOf(batches.stream()
                .collect(Collectors.toMap(
                        logged -> logged.number() / stretch,
                        Function.identity(),
                        BinaryOperator.maxBy(NOTABLE),
                        TreeMap::new))
                .values());
    }
}
