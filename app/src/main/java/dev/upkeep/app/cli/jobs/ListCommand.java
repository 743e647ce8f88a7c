package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.database.BadInputException;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List runs, newest first.")
final class ListCommand implements Action {
    @Option(names = "--job", paramLabel = "JOB", description = "Only this job's runs.")
    private @Nullable String job;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            description = "Only runs in this state, such as running, paused or failed.")
    private @Nullable RunState state;

    @Option(names = "--limit", paramLabel = "N", description = "At most this many. Default: 50.")
    private int limit = 50;

    @Override
    public Exit run(Session session) {
        if (limit < 1) {
            throw new BadInputException("The limit must be at least 1, not " + limit + ".");
        }
        Jobs jobs = session.jobs();
        List<Run> runs = jobs.history(job == null ? null : jobs.named(job).name(), state, limit);
        session.rows(RunRows.COLUMNS, rows -> runs.forEach(run -> rows.row(RunRows.cells(run))));
        return Exit.DONE;
    }
}
