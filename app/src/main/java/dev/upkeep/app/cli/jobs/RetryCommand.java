package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.status.Feature;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "retry", description = "Go on from where a failed run ended, in a new run with the same parameters.")
final class RetryCommand implements Action {
    @Mixin
    private final RunChoice choice = new RunChoice();

    @Mixin
    private final Waiting waiting = new Waiting();

    @Mixin
    private final Confirmation confirmation = new Confirmation();

    @Override
    public Exit run(Session session) {
        Jobs jobs = session.jobs();
        Run failed = choice.in(jobs);
        Job<?> job = jobs.named(failed.job());
        if (failed.state() == RunState.FAILED && Feature.changesTheApplication(job)) {
            confirmation.require(session, job.title() + " changes the application's tables. Retry it?");
        }
        return waiting.on(session, jobs.retry(failed.id()));
    }
}
