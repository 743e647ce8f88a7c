package dev.upkeep.app.ui.kit;

import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** One job's newest run as the database shows it, whichever process executes it, and the ways to steer it. */
public final class RunModel {
    private static final Duration POLL = Duration.ofMillis(300);
    private static final int POLLS_AT_REST = 5;

    private final Background background;
    private final Jobs jobs;
    private final String job;
    private final String title;
    private final ReadOnlyObjectWrapper<Run> run = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper live = new ReadOnlyBooleanWrapper();
    private final Pace pace = new Pace();
    private final List<Consumer<Run>> restListeners = new ArrayList<>();
    private boolean known;
    private int polls;

    private RunModel(Background background, Jobs jobs, String job, String title) {
        this.background = background;
        this.jobs = jobs;
        this.job = job;
        this.title = title;
    }

    /** Follows the job while the background's screen is in view. */
    public RunModel(Background background, Jobs jobs, Job<?> job) {
        this(background, jobs, job.name(), job.title());
        Read<Optional<Run>> latest = background.read();
        latest.onValue(found -> {
            found.ifPresent(this::show);
            known = true;
        });
        background.every(POLL, () -> {
            if (live.get() || polls++ % POLLS_AT_REST == 0) {
                latest.refresh(() -> jobs.latest(job.name()));
            }
        });
    }

    /** For a screen that reads many runs at once, and hands each newer picture to {@link #show}. */
    public static RunModel of(Background background, Jobs jobs, Run run) {
        RunModel model = new RunModel(background, jobs, run.job(), RunWords.title(jobs, run));
        model.show(run);
        return model;
    }

    public String title() {
        return title;
    }

    /** Holds null while the job has never run. */
    public ReadOnlyObjectProperty<Run> run() {
        return run.getReadOnlyProperty();
    }

    /** Whether a run is queued or executing. */
    public ReadOnlyBooleanProperty live() {
        return live.getReadOnlyProperty();
    }

    /** Calls back when a run ends, pauses or stops, even one too quick to be seen running: the time to read again. */
    public void onRest(Consumer<Run> listener) {
        restListeners.add(listener);
    }

    /** Queues a run with the stored settings, or resumes the unfinished one. */
    public void start() {
        start(() -> jobs.start(jobs.named(job)));
    }

    /** Starts in a way of the feature's own, which is called off the UI thread. */
    public void start(Supplier<Run> starter) {
        act(starter);
    }

    public void pause() {
        long id = run.get().id();
        act(() -> jobs.pause(id));
    }

    public void resume() {
        long id = run.get().id();
        act(() -> jobs.resume(id));
    }

    public void cancel() {
        long id = run.get().id();
        act(() -> jobs.cancel(id));
    }

    /** The count, with the rate and time left once they are known. */
    public String figures() {
        Run now = run.get();
        List<String> parts = new ArrayList<>();
        if (now.progress().done() > 0 || now.progress().total() > 0) {
            parts.add(RunWords.count(now.progress()));
        }
        pace.perSecond().ifPresent(rate -> parts.add(Messages.KIT.get("run.rate", Math.round(rate))));
        pace.timeLeft().ifPresent(left -> parts.add(Messages.KIT.get("run.left", Formats.duration(left))));
        if (now.state().isFinished()) {
            parts.add(Messages.KIT.get("run.took", Formats.duration(now.elapsed())));
        }
        return String.join("  ·  ", parts);
    }

    private void act(Supplier<Run> action) {
        background.call(action, changed -> {
            known = true;
            show(changed);
        });
    }

    public void show(Run seen) {
        Run before = run.get();
        // An action's answer and a poll's may cross.
        if (before != null && (seen.id() < before.id() || seen.seenAt().isBefore(before.seenAt()))) {
            return;
        }
        pace.add(seen);
        run.set(seen);
        live.set(seen.state().isLive());
        boolean changed = before == null || before.id() != seen.id() || before.state() != seen.state();
        if (known && changed && !seen.state().isLive()) {
            restListeners.forEach(listener -> listener.accept(seen));
        }
    }
}
