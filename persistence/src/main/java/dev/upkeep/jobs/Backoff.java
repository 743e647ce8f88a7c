package dev.upkeep.jobs;

import java.time.Duration;
import java.util.SplittableRandom;

/** Delays that double with each failure in a row, and are spread so that processes do not retry in step. */
public record Backoff(Duration first, Duration longest) {
    /** Between half and all of the delay for this many failures. The same seed gives the same answer. */
    public Duration after(int failures, long seed) {
        long millis = Math.min(longest.toMillis(), first.toMillis() << Math.min(failures - 1, 20));
        return Duration.ofMillis(new SplittableRandom(seed).nextLong(millis / 2, millis + 1));
    }
}
