package dev.upkeep.jobs;

import java.time.Duration;
import java.util.function.Function;

/** What a step commits, and what follows it. A step fails by throwing. */
public sealed interface Step<S> {
    S checkpoint();

    Progress progress();

    /** The same step, with its checkpoint wrapped in that of a larger job. */
    default <T> Step<T> map(Function<S, T> wrap) {
        T wrapped = wrap.apply(checkpoint());
        if (this instanceof Continue<S> next) {
            return new Continue<>(wrapped, progress(), next.delay());
        }
        return this instanceof Stop ? new Stop<>(wrapped, progress()) : new Done<>(wrapped, progress());
    }

    /** Another step follows after the delay. */
    record Continue<S>(S checkpoint, Progress progress, Duration delay) implements Step<S> {
        public Continue(S checkpoint, Progress progress) {
            this(checkpoint, progress, Duration.ZERO);
        }
    }

    /** The run ends early, and the next start of the job resumes it. */
    record Stop<S>(S checkpoint, Progress progress) implements Step<S> {}

    /** The run is complete. */
    record Done<S>(S checkpoint, Progress progress) implements Step<S> {}
}
