package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.export.RowWriter;
import dev.upkeep.warehouse.WarehouseStatus;
import dev.upkeep.warehouse.pipeline.Stage;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "status", description = "Show how fresh the reports are, and the stages of the last sync.")
final class StatusCommand implements Action {
    @Override
    public Exit run(Session session) {
        WarehouseStatus status = session.upkeep().warehouse().status(1).orElse(null);
        if (status == null) {
            session.say("No warehouse is connected; `upkeep warehouse connect URL` connects one.");
            return Exit.DONE;
        }
        session.rows(
                List.of("stage", "state", "tasks_done", "tasks_remaining", "rows"),
                rows -> status.runs().forEach(run -> stages(run, rows)));
        session.say(status.address() + ": "
                + (status.asOf() == null ? "no reports yet" : "reports as of " + status.asOf()) + "; changes waiting: "
                + status.waiting() + (status.waiting() == WarehouseStatus.MOST_WAITING ? " or more." : "."));
        status.runs().stream()
                .map(run -> run.run().progress().message())
                .filter(message -> !message.isEmpty())
                .forEach(session::say);
        return Exit.DONE;
    }

    private static void stages(WarehouseStatus.SyncRun run, RowWriter rows) {
        for (Stage stage : Stage.values()) {
            rows.row(
                    stage.label(),
                    run.state(stage),
                    run.at().tasksDone(stage),
                    run.at().tasksLeft(stage),
                    run.at().rows(stage));
        }
    }
}
