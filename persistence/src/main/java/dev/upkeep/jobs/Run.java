package dev.upkeep.jobs;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A picture of one run. All times are the database's.
 *
 * @param checkpoint JSON; {@link Jobs#checkpoint} reads it
 * @param owner the process that last executed it
 * @param seenAt when the picture was taken
 */
public record Run(
        long id,
        String job,
        RunState state,
        Progress progress,
        String checkpoint,
        boolean scheduled,
        String startedBy,
        String owner,
        Instant createdAt,
        @Nullable Instant startedAt,
        Instant updatedAt,
        @Nullable Instant finishedAt,
        Instant seenAt) {

    /** The time since the first step began, up to now or to when the run came to rest. */
    public Duration elapsed() {
        return startedAt == null ? Duration.ZERO : Duration.between(startedAt, state.isLive() ? seenAt : updatedAt);
    }
}
