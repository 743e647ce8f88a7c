package dev.upkeep.warehouse.pipeline;

import dev.upkeep.mapping.Section;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.warehouse.models.ChangeQueue;
import dev.upkeep.warehouse.models.Freshness;
import dev.upkeep.warehouse.models.Model;
import dev.upkeep.warehouse.models.ModelSource;
import dev.upkeep.warehouse.models.ModelState;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.pipeline.Task.Kind;
import dev.upkeep.warehouse.reports.Publication;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists the tasks of the stages that work on ClickHouse. */
record Planner(Models models, TaskSize size) {
    /** Plans the stage, and passes on over those with nothing to do. */
    SyncCheckpoint plan(SyncCheckpoint at) {
        if (at.stage() == Stage.FEED_MODELS) {
            return planFeed(at);
        }
        if (!isFed(at)) {
            return at.restarted();
        }
        SyncCheckpoint next = at;
        while (!next.planned()) {
            next = next.withPlan(afterFeed(next));
        }
        return next;
    }

    /** A task for each span of the keys that are queued by now. The reports are stale before any key is taken. */
    List<Task> queued(Kind kind) {
        List<Task> tasks = mapped().flatMap(model -> new ChangeQueue(models.tx(), model)
                        .spans(size.keys()).stream().map(span -> Task.over(kind, model, span)))
                .toList();
        if (!tasks.isEmpty()) {
            new Freshness(models.tx()).markStale();
        }
        return tasks;
    }

    /** Resets are a step of their own: the last may turn a trigger on, whose lock holds up the rollup. */
    private SyncCheckpoint planFeed(SyncCheckpoint at) {
        String incarnation = models.migrate(false);
        boolean hasInvoices = models.sources().has(Section.INVOICES);
        Instant cursor =
                hasInvoices ? CursorState.read(models.tx(), Section.INVOICES).position() : null;
        if (cursor == null && hasInvoices) {
            return at.restarted();
        }
        List<Model> outdated = models.outdated(incarnation);
        if (!outdated.isEmpty()) {
            outdated.stream()
                    .sorted(Comparator.comparing(model -> model == Model.CONTRIBUTIONS))
                    .forEach(model -> models.table(model)
                            .reset(models.sources(), incarnation, model == Model.INVOICES ? cursor : null));
            return at;
        }
        List<Task> plan = new ArrayList<>();
        mapped().forEach(model -> plan.addAll(loads(model)));
        if (cursor != null && cursor.isAfter(models.invoicePosition())) {
            plan.addAll(advances(cursor));
        }
        // Last, so that a row which moved from a later slice to an earlier one during the load is picked up.
        plan.add(Task.of(Kind.GATHER, null, null));
        return at.withPlan(plan);
    }

    private List<Task> loads(Model model) {
        if (models.state(model).loaded()) {
            return List.of();
        }
        List<Task> loads = new ArrayList<>();
        models.load(model).cuts(size.rows()).forEach(cut -> loads.add(Task.of(Kind.LOAD, model, cut)));
        loads.add(Task.of(Kind.LOAD, model, null));
        return loads;
    }

    private List<Task> advances(Instant cursor) {
        return Stream.concat(models.load(Model.INVOICES).advanceCuts(cursor, size.rows()).stream(), Stream.of(cursor))
                .distinct()
                .map(key -> Task.of(Kind.ADVANCE, Model.INVOICES, key.toString()))
                .toList();
    }

    /** A run that skipped the feed has not seen yet whether ClickHouse still has what was sent. */
    private boolean isFed(SyncCheckpoint at) {
        return models.areValid()
                && ModelState.all(models.tx()).stream().allMatch(ModelState::loaded)
                && (at.began() != null
                        || (models.outdated(models.migrate(false)).isEmpty() && new Publication(models.tx()).exists()));
    }

    private List<Task> afterFeed(SyncCheckpoint at) {
        return switch (at.stage()) {
            case REMOVE_DELETED -> queued(Kind.SEND_TOMBSTONES);
            case REMOVE_DUPLICATES ->
                mapped().filter(model -> at.isRerun() || models.table(model).isWorthMerging(models.state(model)))
                        .map(model -> Task.of(Kind.MERGE, model, null))
                        .toList();
            default ->
                at.isRerun() || new Freshness(models.tx()).isStale()
                        ? List.of(Task.of(Kind.BUILD, null, null), Task.of(Kind.PUBLISH, null, null))
                        : List.of();
        };
    }

    private Stream<Model> mapped() {
        return models.mapped().stream().map(ModelSource::model);
    }
}
