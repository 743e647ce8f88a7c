package dev.upkeep.warehouse.pipeline;

import dev.upkeep.mapping.Section;
import dev.upkeep.warehouse.models.Freshness;
import dev.upkeep.warehouse.models.InvoiceTail;
import dev.upkeep.warehouse.models.ModelFeed;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.reports.Publication;
import dev.upkeep.warehouse.reports.ReportBuild;
import java.time.Instant;
import java.util.List;

/** Does the tasks that work on ClickHouse. */
record TaskWork(Models models, TaskSize size) {
    /** Does the first task, unless a model has lost its worth since the stage was planned. */
    SyncCheckpoint perform(SyncCheckpoint at) {
        if (!models.areValid()) {
            return at.restarted();
        }
        Task task = at.tasks().get(0);
        return switch (task.kind()) {
            case LOAD -> at.after(feed(task).load(task.subject()));
            case ADVANCE -> at.after(feed(task).advance(Instant.parse(task.requiredSubject())));
            case GATHER -> at.after(0, gather());
            case SEND_CHANGED -> at.after(feed(task).sendChanged(task.requiredSpan()));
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
        models.mapped().forEach(source -> models.table(source.model()).recordMisfits(source));
        new Freshness(models.tx()).setStale(false);
        return new Publication(models.tx()).publish(models.clickHouse());
    }

    private ModelFeed feed(Task task) {
        return models.feed(task.requiredModel());
    }
}
