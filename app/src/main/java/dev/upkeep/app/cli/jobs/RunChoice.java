package dev.upkeep.app.cli.jobs;

import dev.upkeep.database.BadInputException;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import picocli.CommandLine.Parameters;

/** The argument that names a run, as a mixin. */
final class RunChoice {
    @Parameters(paramLabel = "RUN", description = "A run's number, or a job's name for its newest run.")
    private String given = "";

    Run in(Jobs jobs) {
        if (given.matches("[0-9]{1,18}")) {
            return jobs.get(Long.parseLong(given));
        }
        return jobs.latest(jobs.named(given).name())
                .orElseThrow(() -> new BadInputException(given + " has not run yet."));
    }
}
