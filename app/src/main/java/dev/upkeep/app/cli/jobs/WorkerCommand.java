package dev.upkeep.app.cli.jobs;

import dev.upkeep.Upkeep;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.jobs.Worker;
import java.util.Locale;
import picocli.CommandLine.Command;

/** Serves the schedules without a window. */
@Command(name = "worker", description = "Run what is due, and take over interrupted runs, until SIGTERM or Ctrl-C.")
public final class WorkerCommand implements Action {
    private record Report(Session session) implements Worker.Listener {
        @Override
        public void rested(Run run) {
            session.say(describe(run));
        }

        @Override
        public void troubled(String complaint) {
            session.say(complaint);
        }
    }

    @Override
    public Exit run(Session session) {
        Upkeep upkeep = session.upkeep();
        boolean attached = upkeep.mapped().find().isPresent();
        if (attached && !upkeep.isAdmin()) {
            throw new UpkeepException("This role may not run jobs; ask an admin to run `upkeep grant admin`.");
        }
        StopSignal stop = session.heedStop();
        Worker worker = upkeep.schedules().startWorker(new Report(session));
        try (worker) {

            session.say("Worker " + Jobs.thisProcess() + " is running on "
                    + upkeep.database().address() + (attached ? "." : ", and waits for `upkeep attach`."));

            stop.await();
            session.say("Stopping at the next batch boundary.");
        }
        return Exit.DONE;
    }

    private static String describe(Run run) {
        return String.format(
                        Locale.ROOT,
                        "Run %d of %s: %s after %.1f s. %s",
                        run.id(),
                        run.job(),
                        run.state().label(),
                        run.elapsed().toMillis() / 1000.0,
                        run.progress().message())
                .strip();
    }
}
