package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.jobs.Run;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs as rows. */
final class RunRows {
    static final List<String> COLUMNS =
            List.of("run", "job", "state", "started_at", "seconds", "done", "total", "started_by", "message");
    static final List<String> DETAIL_COLUMNS = Stream.concat(
                    COLUMNS.stream(), Stream.of("phase", "process", "created_at", "finished_at", "checkpoint"))
            .toList();

    private RunRows() {}

    static @Nullable Object[] cells(Run run) {
        return Arrays.copyOf(detail(run), COLUMNS.size());
    }

    static @Nullable Object[] detail(Run run) {
        return new @Nullable Object[] {
            run.id(),
            run.job(),
            run.state(),
            Times.cell(run.startedAt()),
            Times.seconds(run.elapsed()),
            run.progress().done(),
            run.progress().total(),
            run.scheduled() ? "schedule" : run.startedBy(),
            run.progress().message(),
            run.progress().phase(),
            run.owner(),
            Times.cell(run.createdAt()),
            Times.cell(run.finishedAt()),
            run.checkpoint()
        };
    }

    /** Says where a run stands after it was steered. */
    static Exit report(Session session, Run run) {
        String state = switch (run.state()) {
            case PAUSING -> "pauses when its current step ends";
            case CANCELLING -> "is cancelled when its current step ends";
            case QUEUED -> "is queued for the next worker";
            default -> "is " + run.state().label();
        };
        session.say("Run " + run.id() + " of " + run.job() + " " + state + ".");
        return Exit.DONE;
    }
}
