package dev.upkeep.jobs;

import java.time.Duration;

/** What a step commits, and what follows it. A step fails by throwing. */
public sealed interface Step<S> {
    S checkpoint();

    Progress progress();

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
