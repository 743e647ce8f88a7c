package dev.upkeep.app.ui.pruning;

import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.Outcome;
import dev.upkeep.pruning.Throttle;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How batches are put to the user. */
final class BatchWords {
    static final Messages TEXT = Messages.of("pruning");

    private BatchWords() {}

    static String phase(String name) {
        return name.isEmpty() ? name : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    static String outcome(Batch batch) {
        if (batch.throttle() != Throttle.NONE) {
            return TEXT.name("throttle.", batch.throttle());
        }
        return batch.tally().skipped() > 0
                ? TEXT.get("batch.skipping", batch.tally().skipped())
                : TEXT.name("outcome.", batch.outcome());
    }

    static Tone tone(Batch batch) {
        return Mark.of(batch)
                .map(mark -> switch (mark) {
                    case DEADLOCK -> Tone.DANGER;
                    case TIMEOUT -> Tone.WARNING;
                    case THROTTLED, SKIPPED -> Tone.INFO;
                })
                .orElse(Tone.SUCCESS);
    }

    static String took(Batch batch) {
        return batch.outcome() == Outcome.COMMITTED
                ? TEXT.get("millis", batch.took().toMillis())
                : Formats.NONE;
    }

    static String range(@Nullable Instant oldest, @Nullable Instant newest) {
        return oldest == null && newest == null ? Formats.NONE : TEXT.get("range", day(oldest), day(newest));
    }

    static String day(@Nullable Instant time) {
        return time == null ? Formats.NONE : Formats.day(LocalDate.ofInstant(time, ZoneId.systemDefault()));
    }
}
