package dev.upkeep.pruning;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;

/** Ends a prune whose settings no longer hold. */
public record Superseding<S>(Jobs jobs, Job<S> job) {
    private static final Duration LONGEST_CANCEL = Duration.ofMinutes(1);

    /** Waits for the batch under way, so that nothing more is deleted under the old settings once this returns. */
    public void cancelUnless(Predicate<S> keep) {
        long deadline = System.nanoTime() + LONGEST_CANCEL.toNanos();
        for (Optional<Run> run = unwanted(keep); run.isPresent(); run = unwanted(keep)) {
            if (System.nanoTime() > deadline) {
                throw new UpkeepException("Run " + run.get().id() + " has not ended yet; try again when it has.");
            }
            try {
                if (!jobs.cancel(run.get().id()).state().isFinished()) {
                    new StopSignal().await(Duration.ofMillis(100));
                }
            } catch (BadInputException alreadyEnded) {
                // The next look finds it gone.
            }
        }
    }

    private Optional<Run> unwanted(Predicate<S> keep) {
        return jobs.latest(job.name())
                .filter(run -> !run.state().isFinished())
                .filter(run -> run.state() == RunState.CANCELLING || !keep.test(Jobs.checkpoint(job, run)));
    }
}
