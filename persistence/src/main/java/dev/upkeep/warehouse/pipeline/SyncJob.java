package dev.upkeep.warehouse.pipeline;

import dev.upkeep.capture.Triggers;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import dev.upkeep.warehouse.models.Misfits;
import dev.upkeep.warehouse.reports.Publication;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jooq.DSLContext;

/** Brings the warehouse and its reports up to date. */
public final class SyncJob implements Job<SyncCheckpoint> {
    public static final String NAME = "warehouse-sync";

    private static final Duration LOOK_AGAIN = Duration.ofMillis(50);

    private final WarehouseLink link;
    private final Snapshots snapshots;
    private final TaskSize size;

    public SyncJob(WarehouseLink link, Supplier<Jobs> jobs, TaskSize size) {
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
            return new Step.Continue<>(at, progress(at, "Waiting for a verification."), LOOK_AGAIN.multipliedBy(10));
        }
        try (ClickHouse clickHouse = link.open(tx)) {
            return proceed(tx, new StageWork(tx, clickHouse, verified(tx), size).step(at));
        }
    }

    /** The mapping, refused if a table that the warehouse reads has changed since it was attached. */
    public static Sources verified(DSLContext tx) {
        Sources sources = MappedDatabase.verified(tx, Section.USERS);
        return sources.has(Section.INVOICES) ? MappedDatabase.verified(tx, Section.INVOICES) : sources;
    }

    private Step<SyncCheckpoint> snapshot(DSLContext tx, SyncCheckpoint at) {
        if (!at.planned()) {
            Sources sources = verified(tx);
            new Triggers(tx, sources).requireWorking(Section.USERS);
            return proceed(tx, at.beginning(DatabaseClock.now(tx)).withPlan(snapshots.plan(sources)));
        }
        Snapshots.Outcome outcome = snapshots.look(
                tx, at.tasks().get(0).requiredSubject(), Objects.requireNonNull(at.began()), at.awaitedRun());
        if (outcome instanceof Snapshots.Outcome.Running running) {
            return new Step.Continue<>(
                    at.awaiting(running.run().id()),
                    progress(at, running.run().progress().message()),
                    LOOK_AGAIN);
        }
        if (outcome instanceof Snapshots.Outcome.HeldUp held) {
            return new Step.Stop<>(at, progress(at, held.why()));
        }
        return proceed(tx, at.after(0, List.of()));
    }

    private static Step<SyncCheckpoint> proceed(DSLContext tx, SyncCheckpoint at) {
        if (!at.planned() || !at.tasks().isEmpty()) {
            return new Step.Continue<>(at, progress(at, ""));
        }
        Optional<SyncCheckpoint> next = at.stage().next().map(at::entering);
        if (next.isPresent()) {
            return new Step.Continue<>(next.get(), progress(next.get(), ""));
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
                at.tasksDone(Stage.FEED_REPORTS) > 0 ? "rebuilt the reports" : "the reports were up to date"));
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
