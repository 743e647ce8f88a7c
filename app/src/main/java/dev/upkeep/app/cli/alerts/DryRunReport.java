package dev.upkeep.app.cli.alerts;

import dev.upkeep.app.cli.Session;
import dev.upkeep.pruning.DryRun;
import java.util.List;
import java.util.Objects;

/** A dry run on the terminal: a row for each pass as the result, and the rest as messages. */
public final class DryRunReport {
    private DryRunReport() {}

    public static void print(Session session, DryRun dryRun) {
        session.rows(
                List.of("pass", "rows", "users", "oldest", "newest"),
                rows -> dryRun.passes()
                        .forEach(pass ->
                                rows.row(pass.pass(), pass.rows(), pass.users(), pass.oldest(), pass.newest())));
        for (DryRun.Share pass : dryRun.passes()) {
            pass.samples()
                    .forEach(row -> session.say(("Sample, " + pass.pass() + ": id " + row.id() + ", user " + row.user()
                                    + ", " + row.at() + " "
                                    + Objects.toString(row.summary(), "").replaceAll("\\s+", " "))
                            .strip()));
        }
        warn(session, dryRun);
    }

    /** What the user must know before agreeing. */
    public static void warn(Session session, DryRun dryRun) {
        dryRun.references().forEach(reference -> session.say(reference.describe()));
        dryRun.warnings().forEach(session::say);
    }
}
