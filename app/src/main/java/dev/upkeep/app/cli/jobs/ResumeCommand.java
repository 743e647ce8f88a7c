package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.jobs.Jobs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "resume", description = "Go on with a paused or stopped run, to its end.")
final class ResumeCommand implements Action {
    @Mixin
    private final RunChoice choice = new RunChoice();

    @Mixin
    private final Waiting waiting = new Waiting();

    @Override
    public Exit run(Session session) {
        Jobs jobs = session.jobs();
        return waiting.on(session, jobs.resume(choice.in(jobs).id()));
    }
}
