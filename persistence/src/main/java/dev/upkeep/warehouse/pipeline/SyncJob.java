package dev.upkeep.warehouse.pipeline;

import com.google.common.primitives.Longs;
import dev.upkeep.capture.Triggers;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import dev.upkeep.warehouse.models.Misfits;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.models.SecondReader;
import dev.upkeep.warehouse.reports.Publication;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jooq.DSLContext;

/** Brings the warehouse and its reports up to date. */
public final class SyncJob implements Job<SyncCheckpoint> {
    public static final String NAME = "warehouse-sync";

    private static final long SOONEST_LOOK_MILLIS = 15;
    private static final long LATEST_LOOK_MILLIS = 500;

    private final SecondReader second;
    private final WarehouseLink link;
    private final Snapshots snapshots;
    private final TaskSize size;

    public SyncJob(Database database, WarehouseLink link, Supplier<Jobs> jobs, TaskSize size) {
        this.second = new SecondReader(database);
        this.link = link;
        this.snapshots = new Snapshots(jobs);
        this.size = size;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String title() {
        return "Warehouse sync";
    }

    @Override
    public Section section() {
        return Section.USERS;
    }

    @Override
    public Class<SyncCheckpoint> checkpointType() {
        return SyncCheckpoint.class;
    }

    @Override
    public SyncCheckpoint initial(DSLContext sql) {
        WarehouseLink.require(sql);
        return SyncCheckpoint.START;
    }

    /** What is done is recorded outside the run. Starting over takes in what was committed in the meantime. */
    @Override
    public SyncCheckpoint resumed(SyncCheckpoint checkpoint) {
        return checkpoint.tallies().isEmpty() ? checkpoint : checkpoint.restarted();
    }

    @Override
    public Step<SyncCheckpoint> step(DSLContext tx, long runId, SyncCheckpoint at) {
        if (at.stage() == Stage.TAKE_SNAPSHOTS) {
            WarehouseLink.require(tx);
            return snapshot(tx, at);
        }
        if (!WarehouseLink.tryLock(tx)) {
            return new Step.Continue<>(
                    at, progress(at, "Waiting for a verification."), Duration.ofMillis(LATEST_LOOK_MILLIS));
        }
        try (ClickHouse clickHouse = link.open(tx)) {
            Models models = new Models(tx, clickHouse);
            return proceed(
                    tx,
                    at.planned() ? new TaskWork(models, size, second).perform(at) : new Planner(models, size).plan(at));
        }
    }

    private Step<SyncCheckpoint> snapshot(DSLContext tx, SyncCheckpoint at) {
        Instant now = DatabaseClock.now(tx);
        if (!at.planned()) {
            Sources sources = Models.verified(tx);
            new Triggers(tx, sources).requireWorking(Section.USERS);
            return proceed(tx, at.beginning(now).withPlan(snapshots.start(sources)));
        }
        Instant began = Objects.requireNonNull(at.began());
        Snapshots.Outcome outcome = snapshots.look(tx, at.tasks().get(0), began);
        if (outcome instanceof Snapshots.Outcome.Running running) {
            Run run = running.run();
            return new Step.Continue<>(
                    at.awaiting(run.id()),
                    progress(at, run.progress().message()),
                    Duration.ofMillis(Longs.constrainToRange(
                            Duration.between(began, now).toMillis() / 10, SOONEST_LOOK_MILLIS, LATEST_LOOK_MILLIS)));
        }
        if (outcome instanceof Snapshots.Outcome.HeldUp held) {
            return new Step.Stop<>(at, progress(at, held.why()));
        }
        return proceed(tx, at.after(0));
    }

    private static Step<SyncCheckpoint> proceed(DSLContext tx, SyncCheckpoint at) {
        if (!at.isDone()) {
            return new Step.Continue<>(at, progress(at, ""));
        }
        Instant began = at.began();
        if (began != null) {
            new Publication(tx).declareCurrent(began);
        }
        return new Step.Done<>(at, new Progress("Done", at.tasksDone(), at.tasksDone(), summary(tx, at)));
    }

    private static String summary(DSLContext tx, SyncCheckpoint at) {
        List<String> sentences = new ArrayList<>();
        sentences.add(String.format(
                Locale.ROOT,
                "Rows sent: %,d; deleted: %,d; %s.",
                at.rows(Stage.FEED_MODELS),
                at.rows(Stage.REMOVE_DELETED),
                at.tasksDone(Stage.FEED_REPORTS) > 0 ? "updated the reports" : "the reports were up to date"));
        sentences.addAll(Misfits.describe(tx));
        return String.join(" ", sentences);
    }

    /** Later stages are not planned yet, so each counts as one task. */
    private static Progress progress(SyncCheckpoint at, String message) {
        int unplanned = EnumSet.range(at.stage(), Stage.FEED_REPORTS).size() - (at.planned() ? 1 : 0);
        return new Progress(
                at.stage().title(),
                at.tasksDone(),
                (long) at.tasksDone() + at.tasks().size() + unplanned,
                message);
    }
}
