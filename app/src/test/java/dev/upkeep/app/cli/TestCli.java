package dev.upkeep.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.home.Home;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs commands in this process: {@code new TestCli(db.address(), tempDir).csv("ltv", "top")}. */
public final class TestCli {
    /** What a command left behind. */
    public record Outcome(int status, String out, String err) {}

    private final DatabaseAddress address;
    private final Home home;
    private final Deque<String> answers = new ArrayDeque<>();
    private volatile Interruption stop = new Interruption();

    public TestCli(DatabaseAddress address, Path home) {
        this.address = address;
        this.home = new Home(home);
    }

    /** Gives the next command a terminal, on which these lines are typed. Its prompts appear in {@code err}. */
    public TestCli typing(String... lines) {
        answers.addAll(List.of(lines));
        return this;
    }

    /** Acts as SIGTERM on the command that another thread is running. */
    public void stop() {
        stop.raise();
    }

    public Outcome run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Optional<Keyboard> keyboard = answers.isEmpty() ? Optional.empty() : Optional.of(keyboard(err));
        Terminal terminal = new Terminal(out, new PrintWriter(err, true), () -> false, () -> keyboard);
        Map<String, String> environment = Map.of("UPKEEP_DB", address.toString());
        Exit exit = new Cli(home, environment, terminal, stop, opener -> out.write("window on " + opener.describe()))
                .run(arguments);
        answers.clear();
        stop = new Interruption();
        return new Outcome(exit.status(), out.toString(), err.toString());
    }

    /** Runs a command that must exit 0. */
    public Outcome succeed(String... arguments) {
        Outcome outcome = run(arguments);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }

    /** The lines, header included, that a successful command prints as CSV. */
    public List<String> csv(String... arguments) {
        List<String> all = new ArrayList<>(List.of("--format", "csv"));
        all.addAll(List.of(arguments));
        return succeed(all.toArray(String[]::new)).out().lines().toList();
    }

    private Keyboard keyboard(StringWriter screen) {
        return new Keyboard() {
            @Override
            public String ask(String prompt) {
                screen.write(prompt);
                return answers.remove();
            }

            @Override
            public String askSecret(String prompt) {
                return ask(prompt);
            }
        };
    }
}
