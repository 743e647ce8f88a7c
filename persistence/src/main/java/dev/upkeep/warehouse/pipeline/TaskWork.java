package dev.upkeep.warehouse.pipeline;

import com.google.common.collect.Iterables;
import dev.upkeep.mapping.Section;
import dev.upkeep.warehouse.models.Freshness;
import dev.upkeep.warehouse.models.InvoiceTail;
import dev.upkeep.warehouse.models.Misfits;
import dev.upkeep.warehouse.models.ModelFeed;
import dev.upkeep.warehouse.models.ModelLoad;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.models.SecondReader;
import dev.upkeep.warehouse.reports.Publication;
import dev.upkeep.warehouse.reports.ReportBuild;
import java.time.Instant;
import java.util.List;

/** Does the tasks that work on ClickHouse. */
record TaskWork(Models models, TaskSize size, SecondReader second) {
    /** Does the first task, unless a model has lost its worth since the stage was planned. */
    SyncCheckpoint perform(SyncCheckpoint at) {
        if (!models.areValid()) {
            return at.restarted();
        }
        Task task = at.tasks().get(0);
        return switch (task.kind()) {
            case LOAD -> load(at, task);
            case ADVANCE -> at.after(models.load(task.requiredModel()).advance(Instant.parse(task.requiredSubject())));
            case GATHER -> at.after(0, gather());
            case SEND_CHANGED -> sendChanged(at, task);
            case SEND_TOMBSTONES -> at.after(feed(task).sendTombstones(task.requiredSpan()));
            case MERGE -> at.after(models.table(task.requiredModel()).merge());
            case BUILD -> {
                build(at.isRerun());
                yield at.after(0);
            }
            case PUBLISH -> at.after(publish());
            case SNAPSHOT -> throw new IllegalStateException("A snapshot is a job of its own");
        };
    }

    /** A slice with a bound is followed by another of its model, and both are done at once. */
    private SyncCheckpoint load(SyncCheckpoint at, Task task) {
        ModelLoad load = models.load(task.requiredModel());
        String bound = task.subject();
        return bound == null
                ? at.after(load.rest())
                : at.after(load.pair(bound, at.tasks().get(1).subject(), second))
                        .after(0);
    }

    /** Two spans of a model are done at once. */
    private SyncCheckpoint sendChanged(SyncCheckpoint at, Task task) {
        Task next = Iterables.get(at.tasks(), 1, null);
        return next == null || next.model() != task.model()
                ? at.after(feed(task).sendChanged(task.requiredSpan()))
                : at.after(feed(task).sendChanged(task.requiredSpan(), next.requiredSpan(), second))
                        .after(0);
    }

    private List<Task> gather() {
        if (models.sources().has(Section.INVOICES)) {
            new InvoiceTail(models.tx(), models.sources().invoices(), models.invoicePosition()).enqueue();
        }
        return new Planner(models, size).queued(Task.Kind.SEND_CHANGED);
    }

    private void build(boolean inFull) {
        ReportBuild build = new ReportBuild(models.tx(), models.clickHouse(), models.sources());
        if (inFull) {
            build.rebuild();
        } else {
            build.update(size.rows());
        }
    }

    private long publish() {
        Misfits.record(models.tx(), models.clickHouse());
        new Freshness(models.tx()).markPublished();
        return new Publication(models.tx()).publish(models.clickHouse());
    }

    private ModelFeed feed(Task task) {
        return models.feed(task.requiredModel());
    }
}
