package dev.upkeep.jobs;

import java.util.Locale;

/** The states of a run, and all transitions between them. */
public enum RunState {
    QUEUED,
    RUNNING,
    PAUSING,
    /** Held by a person. */
    PAUSED,
    /** Ended early by the job itself, and resumable. */
    STOPPED,
    CANCELLING,
    SUCCEEDED,
    FAILED,
    CANCELLED;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFinished() {
        return this == SUCCEEDED || this == FAILED || this == CANCELLED;
    }

    /** Whether a process is executing the run, or should be. */
    public boolean isLive() {
        return this == QUEUED || this == RUNNING || this == PAUSING || this == CANCELLING;
    }

    static RunState of(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }

    RunState onPause() {
        return switch (this) {
            case QUEUED, STOPPED -> PAUSED;
            case RUNNING -> PAUSING;
            default -> this;
        };
    }

    RunState onResume() {
        return switch (this) {
            case PAUSED, STOPPED -> QUEUED;
            case PAUSING -> RUNNING;
            default -> this;
        };
    }

    RunState onCancel() {
        return switch (this) {
            case QUEUED, PAUSED, STOPPED -> CANCELLED;
            case RUNNING, PAUSING -> CANCELLING;
            default -> this;
        };
    }

    /** Its owner has let go, or is gone. */
    RunState onRelease() {
        return switch (this) {
            case RUNNING -> QUEUED;
            case PAUSING -> PAUSED;
            case CANCELLING -> CANCELLED;
            default -> this;
        };
    }

    RunState onStep(Step<?> step) {
        if (step instanceof Step.Done) {
            return SUCCEEDED;
        }
        return step instanceof Step.Stop && this == RUNNING ? STOPPED : this;
    }
}
