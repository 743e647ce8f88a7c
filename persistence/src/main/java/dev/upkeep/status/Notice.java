package dev.upkeep.status;

import org.jspecify.annotations.Nullable;

/**
 * Something that a person should know.
 *
 * @param feature null when it concerns all of Upkeep
 * @param runId the run that it is about, if any
 */
public record Notice(
        Kind kind, @Nullable Feature feature, @Nullable Long runId, String text) {
    /** From the worst to the mildest. */
    public enum Level {
        ERROR,
        WARNING,
        INFO
    }

    /** What happened, in a form that stays the same when the wording changes. */
    public enum Kind {
        NEWER_SCHEMA(Level.ERROR),
        TABLE_CHANGED(Level.ERROR),
        RUN_FAILED(Level.ERROR),
        CANNOT_START(Level.ERROR),
        NO_WORKER(Level.WARNING),
        OVERDUE(Level.WARNING),
        RUN_STOPPED(Level.WARNING),
        RUN_PAUSED(Level.WARNING),
        RUN_STALLED(Level.WARNING),
        SCHEDULE_OFF(Level.INFO);

        private final Level level;

        Kind(Level level) {
            this.level = level;
        }
    }

    public Level level() {
        return kind.level;
    }
}
