package dev.upkeep.app.cli;

import dev.upkeep.export.TerminalText;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/** Standard error: messages, and progress as a bar that redraws itself on a terminal or else as plain lines. */
final class Messages {
    private static final int BAR_CELLS = 20;
    private static final int LINE_CELLS = 79;
    private static final Duration BETWEEN_PLAIN_LINES = Duration.ofSeconds(5);

    private final PrintWriter err;
    private final BooleanSupplier redraws;
    private int drawn;
    private String lastPhase = "";
    private String lastLine = "";
    private long lastLineAt;

    Messages(PrintWriter err, BooleanSupplier redraws) {
        this.err = err;
        this.redraws = redraws;
    }

    synchronized void say(String message) {
        endProgress();
        err.println(TerminalText.lines(message));
    }

    /** Shows how far a phase is. A total of zero means that it is not known. */
    synchronized void progress(String phase, long done, long total) {
        String line = TerminalText.line(phase) + count(done, total);
        if (redraws.getAsBoolean()) {
            draw(bar(done, total) + line);
        } else if (!phase.equals(lastPhase) || (!line.equals(lastLine) && plainLineIsDue())) {
            err.println(line);
            lastPhase = phase;
            lastLine = line;
            lastLineAt = System.nanoTime();
        }
    }

    synchronized void endProgress() {
        if (drawn > 0) {
            draw("");
        }
    }

    private boolean plainLineIsDue() {
        return System.nanoTime() - lastLineAt > BETWEEN_PLAIN_LINES.toNanos();
    }

    private void draw(String line) {
        String shown = line.substring(0, Math.min(line.length(), LINE_CELLS));
        err.print("\r" + shown + " ".repeat(Math.max(0, drawn - shown.length())) + (shown.isEmpty() ? "\r" : ""));
        err.flush();
        drawn = shown.length();
    }

    private static String count(long done, long total) {
        if (total > 0) {
            return String.format(Locale.ROOT, ": %,d of %,d", done, Math.max(done, total));
        }
        return done > 0 ? String.format(Locale.ROOT, ": %,d", done) : "";
    }

    private static String bar(long done, long total) {
        if (total <= 0) {
            return "";
        }
        double share = Math.min(1, Math.max(0, (double) done / total));
        int filled = (int) (share * BAR_CELLS);
        return String.format(
                Locale.ROOT, "%s%s %3d%% ", "█".repeat(filled), "░".repeat(BAR_CELLS - filled), (int) (share * 100));
    }
}
