package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.PruneAlerts;
import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.database.BadInputException;
import dev.upkeep.export.RowWriter;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.pruning.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "batches", description = "List the batches of a prune.")
final class BatchesCommand implements Action {
    private static final List<String> COLUMNS = List.of(
            "batch",
            "at",
            "phase",
            "outcome",
            "throttle",
            "size",
            "rows",
            "users",
            "skipped",
            "oldest",
            "newest",
            "millis",
            "delay_millis");

    @Parameters(arity = "0..1", paramLabel = "RUN", description = "The run's number. Default: the newest prune.")
    private @Nullable Long run;

    @Override
    public Exit run(Session session) {
        Jobs jobs = session.jobs();
        Run found = run != null
                ? jobs.get(run)
                : jobs.latest(PruneAlerts.NAME).orElseThrow(() -> new BadInputException("No prune has run yet."));
        session.rows(
                COLUMNS,
                rows -> session.upkeep().batches().after(found.id(), 0).forEach(logged -> write(rows, logged)));
        return Exit.DONE;
    }

    private static void write(RowWriter rows, Batch.Logged logged) {
        Batch batch = logged.batch();
        Batch.Tally tally = batch.tally();
        rows.row(
                logged.number(),
                logged.at(),
                batch.phase(),
                batch.outcome(),
                batch.throttle(),
                batch.size(),
                tally.rows(),
                tally.users(),
                tally.skipped(),
                tally.oldest(),
                tally.newest(),
                batch.took().toMillis(),
                batch.delay().toMillis());
    }
}
