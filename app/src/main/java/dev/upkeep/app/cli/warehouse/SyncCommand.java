package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.warehouse.pipeline.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "sync", description = "Send what has changed, and bring the reports up to date.")
final class SyncCommand implements Action {
    @Option(
            names = "--from",
            paramLabel = "STAGE",
            description = "Rerun from feed-models, remove-deleted, remove-duplicates or feed-reports,"
                    + " even if nothing has changed.")
    private @Nullable String from;

    @Override
    public Exit run(Session session) {
        if (from == null) {
            return session.follow(session.upkeep().warehouse().sync());
        }
        Stage stage = Choice.of("stage", from, List.of(Stage.values()), Stage::label);
        return session.follow(session.upkeep().warehouse().rerunFrom(stage));
    }
}
