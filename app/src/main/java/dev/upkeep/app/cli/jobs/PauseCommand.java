package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.jobs.Jobs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "pause", description = "Hold a run after its current step, until someone resumes it.")
final class PauseCommand implements Action {
    @Mixin
    private final RunChoice choice = new RunChoice();

    @Override
    public Exit run(Session session) {
        Jobs jobs = session.jobs();
        return RunRows.report(session, jobs.pause(choice.in(jobs).id()));
    }
}
