package dev.upkeep.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.ClosedException;
import org.jline.utils.NonBlockingReader;

/**
 * The real terminal, on standard input and standard error. {@code System.console()} will not do: it vanishes as soon as
 * the results go to a file or a pipe.
 */
final class Tty implements Keyboard {
    private static final Optional<TerminalProvider> PROVIDER =
            builder().getProviders(null, new IllegalStateException()).stream().findFirst();

    private Tty() {}

    static Optional<Keyboard> keyboard() {
        return isTerminal(SystemStream.Input) && showsErrors() ? Optional.of(new Tty()) : Optional.empty();
    }

    static boolean showsErrors() {
        return isTerminal(SystemStream.Error);
    }

    @Override
    public String ask(String prompt) {
        return read(prompt, true);
    }

    @Override
    public String askSecret(String prompt) {
        return read(prompt, false);
    }

    private static String read(String prompt, boolean echo) {
        try (var terminal = builder().build()) {
            terminal.echo(echo);
            terminal.writer().append(prompt).flush();
            String answer = line(terminal.reader());
            terminal.writer().append(echo ? "" : "\n").flush();
            return answer;
        } catch (ClosedException interrupted) {
            throw new CancellationException();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A read without a timeout holds a lock that JLine needs to restore the terminal, and Ctrl-C would hang. */
    private static String line(NonBlockingReader keys) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int key = keys.read(100); key != NonBlockingReader.EOF && key != '\n'; key = keys.read(100)) {
            if (key != NonBlockingReader.READ_EXPIRED) {
                line.append((char) key);
            }
        }
        return line.toString();
    }

    private static boolean isTerminal(SystemStream stream) {
        return PROVIDER.filter(provider -> provider.isSystemStream(stream)).isPresent();
    }

    private static TerminalBuilder builder() {
        return TerminalBuilder.builder()
                .systemOutput(TerminalBuilder.SystemOutput.ForcedSysErr)
                .ffm(false)
                .graphemeCluster(false)
                .nativeSignals(false);
    }
}
