package dev.upkeep.app.cli;

import dev.upkeep.app.Opener;
import dev.upkeep.database.DatabaseUrl;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.export.Format;
import dev.upkeep.home.Home;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one command line. This is the one place where a failure becomes a sentence and an exit status. */
public final class Cli {
    private final Home home;
    private final Map<String, String> environment;
    private final Terminal terminal;
    private final Interruption stop;
    private final Consumer<Opener> window;
    private final Messages messages;

    /** The {@code window} is called, and blocks, when there is no command. */
    public Cli(
            Home home, Map<String, String> environment, Terminal terminal, Interruption stop, Consumer<Opener> window) {
        this.home = home;
        this.environment = environment;
        this.terminal = terminal;
        this.stop = stop;
        this.window = window;
        messages = new Messages(terminal.err(), terminal.redraws());
    }

    public Exit run(String... arguments) {
        try {
            return dispatch(arguments);
        } catch (ParameterException misuse) {
            messages.say(Misuse.describe(misuse));
            return Exit.BAD_INPUT;
        } catch (RuntimeException | VirtualMachineError | LinkageError failure) {
            if (stop.isEndingTheProcess() || failure instanceof CancellationException) {
                return Exit.STOPPED;
            }
            if (Exit.of(failure) == Exit.FAILED) {
                LoggerFactory.getLogger(Cli.class).error("The command failed", failure);
            }
            messages.say(SqlFailure.describe(failure));
            return Exit.of(failure);
        }
    }

    private Exit dispatch(String[] arguments) {
        RootCommand root = new RootCommand();
        CommandLine.ParseResult parsed = parser(root).parseArgs(arguments);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return Exit.DONE;
        }
        List<CommandLine> path = parsed.asCommandLineList();
        CommandLine chosen = path.get(path.size() - 1);
        if (chosen.getCommand() instanceof Action action) {
            Format format = Objects.requireNonNullElse(root.format, Format.TABLE);
            try (Session session = new Session(home, () -> opener(root), format, terminal, messages, stop)) {
                return action.run(session);
            }
        }
        if (chosen.getParent() != null) {
            throw new ParameterException(
                    chosen,
                    "Add a command: "
                            + String.join(", ", chosen.getSubcommands().keySet()));
        }
        window.accept(opener(root));
        return Exit.DONE;
    }

    private CommandLine parser(RootCommand root) {
        return new CommandLine(root)
                .setOut(new PrintWriter(terminal.out(), true))
                .setErr(terminal.err())
                .registerConverter(LocalDate.class, TypedValues::day)
                .registerConverter(Instant.class, TypedValues::instant)
                .registerConverter(BigDecimal.class, TypedValues::amount)
                .setCaseInsensitiveEnumValuesAllowed(true)
                // A search for "@example.org" is text, not the name of a file of arguments.
                .setExpandAtFiles(false);
    }

    private Opener opener(RootCommand root) {
        String fallback = environment.getOrDefault("UPKEEP_DB", "");
        return root.url == null && fallback.isEmpty()
                ? Opener.demo(home)
                : Opener.at(DatabaseUrl.parse(Objects.requireNonNullElse(root.url, fallback), environment));
    }
}
