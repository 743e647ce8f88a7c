package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.export.Format;
import dev.upkeep.export.RowWriter;
import dev.upkeep.jobs.Run;
import dev.upkeep.status.Backlog;
import dev.upkeep.status.FeatureStatus;
import dev.upkeep.status.Metrics;
import dev.upkeep.status.Notice;
import dev.upkeep.status.Spans;
import dev.upkeep.status.Status;
import dev.upkeep.status.StatusJson;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The overview, for people and for monitoring. */
@Command(
        name = "status",
        description = "Show each feature's health, freshness, backlog and runs, and what needs attention.")
public final class StatusCommand implements Action {
    private static final List<String> COLUMNS =
            List.of("feature", "health", "fresh_as_of", "backlog", "last_run", "last_run_at", "next_run");

    @Option(names = "--prometheus", description = "Write Prometheus text, whatever the format.")
    private boolean prometheus;

    @Option(names = "--check", description = "Exit 1 if there is a warning or an error.")
    private boolean check;

    @Override
    public Exit run(Session session) {
        Status status = session.upkeep().status().read();
        if (prometheus) {
            session.print(Metrics.of(status).strip());
        } else if (session.format() == Format.JSON) {
            session.print(StatusJson.of(status));
        } else {
            boolean forPeople = session.format() == Format.TABLE;
            session.rows(
                    COLUMNS, rows -> status.features().forEach(feature -> row(rows, feature, forPeople, status.at())));
            status.notices().forEach(notice -> session.say(prefix(notice) + notice.text()));
        }
        return check && !status.isHealthy() ? Exit.FAILED : Exit.DONE;
    }

    private static void row(RowWriter rows, FeatureStatus feature, boolean forPeople, Instant now) {
        Function<Instant, @Nullable Object> time = forPeople ? then -> relative(then, now) : Times::cell;
        Function<Backlog, Object> backlog = forPeople ? Backlog::text : Backlog::count;
        rows.row(
                forPeople ? feature.feature().title() : feature.feature().key(),
                feature.health(),
                Optional.ofNullable(feature.freshAsOf()).map(time).orElse(null),
                Optional.ofNullable(feature.backlog()).map(backlog).orElse(null),
                feature.lastRun().map(Run::state).orElse(null),
                feature.lastRun().map(Run::updatedAt).map(time).orElse(null),
                feature.nextRun().map(time).orElse(null));
    }

    private static String relative(Instant then, Instant now) {
        Duration ahead = Duration.between(now, then);
        if (ahead.abs().toSeconds() < 2) {
            return "now";
        }
        return ahead.isNegative() ? Spans.words(ahead.negated()) + " ago" : "in " + Spans.words(ahead);
    }

    private static String prefix(Notice notice) {
        return switch (notice.level()) {
            case ERROR -> "Error: ";
            case WARNING -> "Warning: ";
            case INFO -> "Note: ";
        };
    }
}
