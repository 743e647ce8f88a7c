package dev.upkeep.app.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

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
        try (org.jline.terminal.Terminal terminal = builder().build()) {
            terminal.echo(echo);
            terminal.writer().append(prompt).flush();
            String answer = new BufferedReader(terminal.reader()).readLine();
            terminal.writer().append(echo ? "" : "\n").flush();
            return Objects.toString(answer, "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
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
