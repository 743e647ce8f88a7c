package dev.upkeep.jobs;

/**
 * How far a run has come.
 *
 * @param total zero when it is not known
 * @param message what holds the run up, or how it ended
 */
public record Progress(String phase, long done, long total, String message) {
    public Progress(String phase, long done, long total) {
        this(phase, done, total, "");
    }
}
