package dev.upkeep.app.cli;

import dev.upkeep.Upkeep;
import dev.upkeep.app.Opener;
import dev.upkeep.export.Format;
import dev.upkeep.export.RowWriter;
import dev.upkeep.home.Home;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunWatch;
import dev.upkeep.jobs.StopSignal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that a command may use: the database, opened on first use, and the terminal. */
public final class Session implements AutoCloseable {
    private final Home home;
    private final Supplier<Opener> opener;
    private final Format format;
    private final Supplier<Optional<Keyboard>> keyboard;
    private final Results results;
    private final Messages messages;
    private final Interruption stop;
    private @Nullable Upkeep upkeep;

    Session(
            Home home,
            Supplier<Opener> opener,
            Format format,
            Terminal terminal,
            Messages messages,
            Interruption stop) {
        this.home = home;
        this.opener = opener;
        this.format = format;
        this.messages = messages;
        this.stop = stop;
        keyboard = terminal.keyboard();
        results = new Results(terminal.out());
    }

    /** The database. Check the options first, so that bad input does not wait for a connection. */
    public Upkeep upkeep() {
        if (upkeep == null) {
            upkeep = open(opener.get());
        }
        return upkeep;
    }

    /** The runs of a database that must be attached. */
    public Jobs jobs() {
        upkeep().mapped().sources();
        return upkeep().jobs();
    }

    public Home home() {
        return home;
    }

    public Format format() {
        return format;
    }

    /** Streams rows to standard output in the chosen format. If its reader leaves, this returns early. */
    public void rows(List<String> columns, Consumer<RowWriter> rows) {
        messages.endProgress();
        results.rows(format, columns, rows);
    }

    /** Writes a result that is not rows, such as SQL, to standard output, and ends the line. */
    public void print(String text) {
        messages.endProgress();
        results.print(text);
    }

    /** Writes a line to standard error. */
    public void say(String message) {
        messages.say(message);
    }

    /** Shows the progress of work that is not a job. A total of zero means that it is not known. */
    public void progress(String phase, long done, long total) {
        messages.progress(phase, done, total);
    }

    /** Starts the job with its stored settings, or resumes its unfinished run, and {@link #follow}s it. */
    public Exit runJob(Job<?> job) {
        return follow(upkeep().jobs().start(job));
    }

    /**
     * Executes the run, or follows the process that does, with progress, and says how it ended. SIGTERM and Ctrl-C stop
     * it at a batch boundary.
     */
    public Exit follow(Run run) {
        RunReport report = new RunReport(upkeep().jobs().named(run.job()).title(), messages);
        return report.end(RunWatch.toEnd(upkeep().jobs(), run, heedStop(), report::show));
    }

    /** Whom to ask, if anyone is there. */
    public Optional<Keyboard> keyboard() {
        messages.endProgress();
        return keyboard.get();
    }

    /** From this call on, SIGTERM and Ctrl-C wait for the command, which must watch the signal and return. */
    public StopSignal heedStop() {
        return stop.heed();
    }

    @Override
    public void close() {
        messages.endProgress();
        if (upkeep != null) {
            upkeep.close();
        }
    }

    private Upkeep open(Opener source) {
        if (source.isDemo()) {
            say("Using the demo database; name your own with --db or UPKEEP_DB.");
        }
        Consumer<Opener.Progress> shown = step -> progress(step.phase(), step.done(), step.total());
        try {
            return source.open(shown);
        } catch (RuntimeException failure) {
            if (!source.needsPassword(failure)) {
                throw failure;
            }
            String password =
                    keyboard().orElseThrow(() -> failure).askSecret("Password for " + source.describe() + ": ");
            return source.withPassword(password).open(shown);
        }
    }
}
