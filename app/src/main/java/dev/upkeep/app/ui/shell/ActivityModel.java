package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Notifier;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the jobs are doing, for the status bar, and a notification when one ends. */
final class ActivityModel {
    private static final int RECENT = 20;

    private final Jobs jobs;
    private final Notifier notifier;
    private final Read<Activity> activity;
    private @Nullable Set<Long> announced;

    /** The runs that have not ended, and those that ended lately, the last one first. */
    record Activity(List<Run> unfinished, List<Run> ended) {}

    ActivityModel(Background background, Jobs jobs, Notifier notifier) {
        this.jobs = jobs;
        this.notifier = notifier;
        activity =
                background.poll(Duration.ofSeconds(1), () -> new Activity(jobs.unfinished(), jobs.lastEnded(RECENT)));
        activity.onValue(this::announce);
    }

    Read<Activity> activity() {
        return activity;
    }

    /** The run that matters most now: one under way, else one that is held, else the last to end. */
    static Optional<Run> foremost(Activity now) {
        return Stream.of(
                        now.unfinished().stream().filter(run -> run.state().isLive()),
                        now.unfinished().stream(),
                        now.ended().stream())
                .flatMap(runs -> runs)
                .findFirst();
    }

    String title(Run run) {
        return RunWords.title(jobs, run);
    }

    /** A scheduled run that succeeds is routine, and shows in the status bar only. */
    private void announce(Activity now) {
        for (Run run : now.ended()) {
            boolean routine = run.scheduled() && run.state() == RunState.SUCCEEDED;
            if (announced != null && !announced.contains(run.id()) && !routine) {
                notifier.show(RunWords.tone(run.state()), sentence(run));
            }
        }
        announced = now.ended().stream().map(Run::id).collect(Collectors.toSet());
    }

    private String sentence(Run run) {
        return Shell.TEXT
                .get(
                        switch (run.state()) {
                            case SUCCEEDED -> "ended.succeeded";
                            case FAILED -> "ended.failed";
                            default -> "ended.cancelled";
                        },
                        title(run),
                        Formats.duration(run.elapsed()),
                        run.progress().message())
                .strip();
    }
}
