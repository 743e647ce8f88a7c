package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.jobs.Run;
import picocli.CommandLine.Option;

/** The {@code --no-wait} option, as a mixin. */
final class Waiting {
    @Option(names = "--no-wait", description = "Leave the run to a worker, and return at once.")
    private boolean leave;

    Exit on(Session session, Run run) {
        return leave ? RunRows.report(session, run) : session.follow(run);
    }
}
