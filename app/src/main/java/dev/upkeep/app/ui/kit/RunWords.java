package dev.upkeep.app.ui.kit;

import dev.upkeep.alerts.PruneAlerts;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;

/** How a run's state and progress are put to the user, the same on every screen. */
public final class RunWords {
    private RunWords() {}

    /** The job's title, or its bare name if this build does not know the job. */
    public static String title(Jobs jobs, Run run) {
        return jobs.find(run.job()).map(Job::title).orElse(run.job());
    }

    public static String state(RunState state) {
        return Messages.KIT.name("run.state.", state);
    }

    /** What the run is doing. The jobs on alerts store a key for it, and the others the words themselves. */
    public static String phase(Progress progress) {
        return switch (progress.phase()) {
            case PruneAlerts.VIEWED -> Messages.KIT.get("phase.viewed");
            case PruneAlerts.UNVIEWED -> Messages.KIT.get("phase.unviewed");
            case PruneAlerts.RECOUNT -> Messages.KIT.get("phase.recount");
            default -> progress.phase();
        };
    }

    public static String took(Run run) {
        return run.startedAt() == null ? Formats.NONE : Formats.duration(run.elapsed());
    }

    public static Tone tone(RunState state) {
        return switch (state) {
            case QUEUED, RUNNING, PAUSING, CANCELLING -> Tone.INFO;
            case PAUSED, STOPPED -> Tone.WARNING;
            case SUCCEEDED -> Tone.SUCCESS;
            case FAILED -> Tone.DANGER;
            case CANCELLED -> Tone.NEUTRAL;
        };
    }

    /** As "1,200 of 5,000", or just the count when the total is not known. */
    public static String count(Progress progress) {
        return progress.total() > progress.done()
                ? Messages.KIT.get("run.count", progress.done(), progress.total())
                : Formats.number(progress.done());
    }

    /** From 0 to 1, or negative for a run that is under way with no known total. */
    public static double fraction(Run run) {
        Progress progress = run.progress();
        if (progress.total() > 0) {
            return Math.min(1, (double) progress.done() / progress.total());
        }
        return run.state() == RunState.RUNNING ? -1 : 0;
    }
}
