package dev.upkeep.app.ui.kit;

import dev.upkeep.jobs.Run;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A run's rate over its last few seconds, by the database's clock. */
final class Pace {
    private static final Duration MEMORY = Duration.ofSeconds(15);

    private final Deque<Run> samples = new ArrayDeque<>();

    void add(Run run) {
        Run last = samples.peekLast();
        if (last != null && !continues(last, run)) {
            samples.clear();
        } else if (last != null && last.progress().done() == run.progress().done()) {
            return;
        }
        samples.add(run);
        while (samples.size() > 2
                && samples.getFirst().updatedAt().isBefore(run.updatedAt().minus(MEMORY))) {
            samples.removeFirst();
        }
    }

    /** Empty until the run has been seen to advance. */
    Optional<Double> perSecond() {
        if (samples.size() < 2) {
            return Optional.empty();
        }
        Run first = samples.getFirst();
        Run last = samples.getLast();
        long millis = Math.max(
                1, Duration.between(first.updatedAt(), last.updatedAt()).toMillis());
        return Optional.of(1000.0 * (last.progress().done() - first.progress().done()) / millis);
    }

    Optional<Duration> timeLeft() {
        return perSecond().flatMap(rate -> {
            long left = samples.getLast().progress().total()
                    - samples.getLast().progress().done();
            return left > 0 ? Optional.of(Duration.ofSeconds((long) Math.ceil(left / rate))) : Optional.empty();
        });
    }

    private static boolean continues(Run before, Run now) {
        return before.id() == now.id()
                && before.state() == now.state()
                && before.progress().phase().equals(now.progress().phase())
                && before.progress().done() <= now.progress().done();
    }
}
