package dev.upkeep.warehouse.pipeline;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a sync stands, and its record in the history.
 *
 * @param rerunFrom the stage that was asked for: it and the later ones run even if they look needless
 * @param began when this attempt started to take snapshots; null if it started at a later stage
 * @param planned whether the stage's tasks have been listed
 * @param tasks those of the stage that remain
 */
public record SyncCheckpoint(
        @Nullable Stage rerunFrom,
        @Nullable Instant began,
        Stage stage,
        boolean planned,
        List<Task> tasks,
        List<StageTally> tallies) {
    public static final SyncCheckpoint START =
            new SyncCheckpoint(null, null, Stage.TAKE_SNAPSHOTS, false, List.of(), List.of());

    /** Models cannot be fed without fresh snapshots, so a rerun from there takes them too. */
    public static SyncCheckpoint rerunFrom(Stage stage) {
        Stage first = stage == Stage.FEED_MODELS ? Stage.TAKE_SNAPSHOTS : stage;
        return new SyncCheckpoint(stage, null, first, false, List.of(), List.of());
    }

    public Optional<StageTally> tally(Stage of) {
        return tallies.stream().filter(tally -> tally.stage() == of).findFirst();
    }

    public long rows(Stage of) {
        return tally(of).map(StageTally::rows).orElse(0L);
    }

    public int tasksDone(Stage of) {
        return tally(of).map(StageTally::tasksDone).orElse(0);
    }

    /** Zero for a stage that is not planned yet. */
    public int tasksLeft(Stage of) {
        return of == stage ? tasks.size() : 0;
    }

    int tasksDone() {
        return tallies.stream().mapToInt(StageTally::tasksDone).sum();
    }

    boolean isRerun() {
        return rerunFrom != null;
    }

    SyncCheckpoint restarted() {
        return new SyncCheckpoint(rerunFrom, null, Stage.TAKE_SNAPSHOTS, false, List.of(), tallies);
    }

    SyncCheckpoint beginning(Instant now) {
        return new SyncCheckpoint(rerunFrom, now, stage, planned, tasks, tallies);
    }

    SyncCheckpoint withPlan(List<Task> plan) {
        return withTasks(plan, counted(0, 0));
    }

    /** The first task waits for this run. */
    SyncCheckpoint awaiting(long run) {
        return withTasks(replacingFirst(List.of(tasks.get(0).awaiting(run))), tallies);
    }

    /** The first task is done. */
    SyncCheckpoint after(long rows) {
        return after(rows, List.of());
    }

    /** The first task is done, and these take its place. */
    SyncCheckpoint after(long rows, List<Task> found) {
        return withTasks(replacingFirst(found), counted(1, rows));
    }

    boolean isDone() {
        return planned && tasks.isEmpty();
    }

    /** With no task left, it enters the next stage, if there is one. */
    private SyncCheckpoint withTasks(List<Task> left, List<StageTally> counted) {
        Optional<Stage> next = stage.next().filter(later -> left.isEmpty());
        return new SyncCheckpoint(rerunFrom, began, next.orElse(stage), next.isEmpty(), left, counted);
    }

    private List<Task> replacingFirst(List<Task> others) {
        return Stream.concat(others.stream(), tasks.stream().skip(1)).toList();
    }

    private List<StageTally> counted(int done, long rows) {
        StageTally before = tally(stage).orElse(new StageTally(stage, 0, 0));
        List<StageTally> counted = new ArrayList<>(tallies);
        counted.remove(before);
        counted.add(new StageTally(stage, before.tasksDone() + done, before.rows() + rows));
        return counted;
    }
}
