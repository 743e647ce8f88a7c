package dev.upkeep.warehouse.pipeline;

import dev.upkeep.warehouse.models.ChangeQueue;
import dev.upkeep.warehouse.models.Model;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One step's work, as the checkpoint stores it.
 *
 * @param subject what the kind says: a job, a bound or a key
 * @param run the run of the job that the task waits for, or zero
 */
public record Task(
        Kind kind, @Nullable Model model, @Nullable String subject, ChangeQueue.@Nullable Span span, long run) {

    /** What a task does. */
    public enum Kind {
        /** Has the job that is the subject run. */
        SNAPSHOT,
        /** Loads a slice up to the subject, or to the end. */
        LOAD,
        /** Sends new invoices up to the subject. */
        ADVANCE,
        /** Turns the keys that are queued by now into tasks. */
        GATHER,
        SEND_CHANGED,
        SEND_TOMBSTONES,
        MERGE,
        BUILD,
        PUBLISH
    }

    static Task of(Kind kind, @Nullable Model model, @Nullable String subject) {
        return new Task(kind, model, subject, null, 0);
    }

    static Task over(Kind kind, Model model, ChangeQueue.Span span) {
        return new Task(kind, model, null, span, 0);
    }

    Task awaiting(long id) {
        return new Task(kind, model, subject, span, id);
    }

    Model requiredModel() {
        return Objects.requireNonNull(model);
    }

    String requiredSubject() {
        return Objects.requireNonNull(subject);
    }

    ChangeQueue.Span requiredSpan() {
        return Objects.requireNonNull(span);
    }
}
