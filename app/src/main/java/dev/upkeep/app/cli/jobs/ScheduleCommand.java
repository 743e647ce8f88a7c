package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Confirmation;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.database.BadInputException;
import dev.upkeep.schedule.Recurrence;
import dev.upkeep.schedule.Schedule;
import dev.upkeep.schedule.Schedules;
import dev.upkeep.status.Feature;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "schedule", description = "Show the schedules, or change one.")
final class ScheduleCommand implements Action {
    private static final List<String> COLUMNS = List.of("job", "enabled", "schedule", "time_zone", "next_run");

    static final class Change {
        @Option(names = "--every", paramLabel = "INTERVAL", description = "Run at an interval, such as 15m, 6h or 1d.")
        @Nullable
        String every;

        @Option(
                names = "--cron",
                paramLabel = "FIELDS",
                description = "Run by a cron expression in the mapping's time zone, such as \"30 3 * * *\".")
        @Nullable
        String cron;

        @Option(names = "--on", description = "Turn the schedule on as it stands.")
        boolean on;

        @Option(names = "--off", description = "Turn the schedule off.")
        boolean off;

        Optional<Recurrence> recurrence() {
            return Optional.ofNullable(every)
                    .map(Recurrence::interval)
                    .or(() -> Optional.ofNullable(cron).map(Recurrence::cron));
        }
    }

    @Parameters(paramLabel = "JOB", arity = "0..1", description = "The job. Default: show them all.")
    private @Nullable String job;

    @ArgGroup
    private @Nullable Change change;

    @Mixin
    private final Confirmation confirmation = new Confirmation();

    @Override
    public Exit run(Session session) {
        List<Schedule> shown = change == null ? chosen(session) : List.of(apply(session, change));
        session.rows(
                COLUMNS,
                rows -> shown.forEach(one -> rows.row(
                        one.job(), one.enabled(), one.recurrence().text(), one.zone(), Times.cell(one.nextRun()))));
        return Exit.DONE;
    }

    private List<Schedule> chosen(Session session) {
        Schedules schedules = session.upkeep().schedules();
        return job == null ? schedules.all() : List.of(schedules.of(job));
    }

    private Schedule apply(Session session, Change wanted) {
        if (job == null) {
            throw new BadInputException(
                    "Name the job whose schedule should change; `upkeep jobs schedule` lists them.");
        }
        Optional<Recurrence> given = wanted.recurrence();
        Schedules schedules = session.upkeep().schedules();
        Schedule was = schedules.of(job);
        Recurrence recurrence = given.orElse(was.recurrence());
        boolean enabled = wanted.on || (given.isPresent() && !wanted.off);
        if (enabled && Feature.changesTheApplication(session.upkeep().jobs().named(job))) {
            confirmation.require(
                    session,
                    was.title() + " changes the application's tables. Run it unattended (" + recurrence.text() + ")?");
        }
        return schedules.set(job, enabled, recurrence);
    }
}
