package dev.upkeep.app.cli;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.export.Format;
import dev.upkeep.export.RowWriter;
import dev.upkeep.export.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.ProxyWriter;
import org.jspecify.annotations.Nullable;

/**
 * Standard output. When its reader leaves, as {@code head} does, the writing ends quietly and the command goes on to
 * its own exit status. Any other failed write, such as to a full disk, fails the command.
 */
final class Results {
    private final Writer out;
    private @Nullable IOException refusal;

    Results(Writer destination) {
        out = new ProxyWriter(destination) {
            @Override
            protected void handleIOException(IOException failure) throws IOException {
                refusal = failure;
                throw failure;
            }
        };
    }

    void rows(Format format, List<String> columns, Consumer<RowWriter> rows) {
        write(() -> format.write(out, columns, rows));
    }

    void print(String text) {
        write(() -> Uncheck.run(() -> {
            out.write(TerminalText.lines(text) + "\n");
            out.flush();
        }));
    }

    private void write(Runnable writing) {
        try {
            writing.run();
        } catch (RuntimeException failure) {
            if (refusal == null) {
                throw failure;
            }
            String reason = String.valueOf(refusal.getMessage());
            if (!reason.toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new UpkeepException("Cannot write the results (" + reason + "); they are incomplete.", failure);
            }
        }
    }
}
