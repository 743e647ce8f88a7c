package dev.upkeep.warehouse.pipeline;

import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import dev.upkeep.warehouse.models.ChangeQueue;
import dev.upkeep.warehouse.models.InvoiceTail;
import dev.upkeep.warehouse.models.Model;
import dev.upkeep.warehouse.models.ModelFeed;
import dev.upkeep.warehouse.models.ModelSource;
import dev.upkeep.warehouse.models.ModelState;
import dev.upkeep.warehouse.models.ModelTable;
import dev.upkeep.warehouse.pipeline.Task.Kind;
import dev.upkeep.warehouse.reports.Publication;
import dev.upkeep.warehouse.reports.ReportBuild;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** One step of a stage that works on ClickHouse: it plans the stage, or does its first task. */
record StageWork(DSLContext tx, ClickHouse clickHouse, Sources sources, TaskSize size) {
    SyncCheckpoint step(SyncCheckpoint at) {
        if (at.planned()) {
            return areModelsValid() ? perform(at, at.tasks().get(0)) : at.restarted();
        }
        if (at.stage() == Stage.FEED_MODELS) {
            return planFeed(at);
        }
        // A run that skipped the feed has not seen yet whether ClickHouse still has what was sent.
        boolean ready = areModelsValid()
                && ModelState.all(tx).stream().allMatch(ModelState::loaded)
                && (at.began() != null || (outdatedModel(migrate()).isEmpty() && new Publication(tx).exists()));
        return ready ? at.withPlan(planAfterFeed(at)) : at.restarted();
    }

    /** Each reset is a step of its own: it may turn a trigger on, whose lock holds up the rollup. */
    private SyncCheckpoint planFeed(SyncCheckpoint at) {
        String incarnation = migrate();
        Instant cursor = cursor();
        if (cursor == null && sources.has(Section.INVOICES)) {
            return at.restarted();
        }
        Optional<Model> outdated = outdatedModel(incarnation);
        if (outdated.isPresent()) {
            table(outdated.get()).reset(sources, incarnation, outdated.get() == Model.INVOICES ? cursor : null);
            return at;
        }
        List<Task> plan = new ArrayList<>();
        models().forEach(model -> plan.addAll(loads(model)));
        if (cursor != null) {
            plan.addAll(advances(cursor));
        }
        // Last, so that a row which moved from a later slice to an earlier one during the load is picked up.
        models().forEach(model -> plan.add(Task.of(Kind.GATHER, model, null)));
        return at.withPlan(plan);
    }

    private List<Task> loads(Model model) {
        if (state(model).loaded()) {
            return List.of();
        }
        List<Task> loads = new ArrayList<>();
        feed(model).loadCuts(size.rows()).forEach(cut -> loads.add(Task.of(Kind.LOAD, model, cut)));
        loads.add(Task.of(Kind.LOAD, model, null));
        return loads;
    }

    private List<Task> advances(Instant cursor) {
        if (!cursor.isAfter(invoicePosition())) {
            return List.of();
        }
        return Stream.concat(feed(Model.INVOICES).advanceCuts(cursor, size.rows()).stream(), Stream.of(cursor))
                .distinct()
                .map(key -> Task.of(Kind.ADVANCE, Model.INVOICES, key.toString()))
                .toList();
    }

    private List<Task> planAfterFeed(SyncCheckpoint at) {
        return switch (at.stage()) {
            case REMOVE_DELETED ->
                models().flatMap(model -> queued(Kind.SEND_TOMBSTONES, model).stream())
                        .toList();
            case REMOVE_DUPLICATES ->
                models().filter(model -> at.isRerun() || table(model).isWorthMerging(state(model)))
                        .map(model -> Task.of(Kind.MERGE, model, null))
                        .toList();
            default ->
                at.isRerun() || WarehouseLink.areReportsStale(tx)
                        ? Stream.concat(
                                        ReportBuild.TABLES.stream().map(table -> Task.of(Kind.BUILD, null, table)),
                                        Stream.of(Task.of(Kind.PUBLISH, null, null)))
                                .toList()
                        : List.of();
        };
    }

    private SyncCheckpoint perform(SyncCheckpoint at, Task task) {
        Model model = task.model();
        if (model == null) {
            return at.after(report(task), List.of());
        }
        if (task.kind() == Kind.GATHER) {
            return at.after(0, gather(model));
        }
        long rows = switch (task.kind()) {
            case LOAD -> feed(model).load(task.subject());
            case ADVANCE -> feed(model).advance(Instant.parse(task.requiredSubject()));
            case SEND_CHANGED -> feed(model).sendChanged(task.requiredSpan());
            case SEND_TOMBSTONES -> feed(model).sendTombstones(task.requiredSpan());
            default -> table(model).merge();
        };
        return at.after(rows, List.of());
    }

    private List<Task> gather(Model model) {
        if (model == Model.INVOICES) {
            new InvoiceTail(tx, sources.invoices(), invoicePosition()).enqueue();
        }
        return queued(Kind.SEND_CHANGED, model);
    }

    private List<Task> queued(Kind kind, Model model) {
        return new ChangeQueue(tx, model)
                .spans(size.keys()).stream()
                        .map(span -> Task.over(kind, model, span))
                        .toList();
    }

    private long report(Task task) {
        if (task.kind() == Kind.BUILD) {
            new ReportBuild(clickHouse, sources).rebuild(task.requiredSubject());
            return 0;
        }
        ModelSource.all(sources).forEach(source -> table(source.model()).recordMisfits(source));
        WarehouseLink.setReportsStale(tx, false);
        return new Publication(tx).publish(clickHouse);
    }

    private String migrate() {
        return WarehouseLink.schema(tx, sources, clickHouse.address()).migrate(clickHouse, false);
    }

    private Optional<Model> outdatedModel(String incarnation) {
        return Stream.of(Model.values())
                .filter(model -> ModelState.find(tx, model)
                        .filter(state -> state.isIn(incarnation) && state.isValid(tx, sources))
                        .isEmpty())
                .findFirst();
    }

    private boolean areModelsValid() {
        List<ModelState> states = ModelState.all(tx);
        return states.size() == Model.values().length && states.stream().allMatch(state -> state.isValid(tx, sources));
    }

    private @Nullable Instant cursor() {
        return sources.has(Section.INVOICES)
                ? CursorState.read(tx, Section.INVOICES).position()
                : null;
    }

    private Instant invoicePosition() {
        return Objects.requireNonNull(state(Model.INVOICES).position());
    }

    private Stream<Model> models() {
        return ModelSource.all(sources).stream().map(ModelSource::model);
    }

    private ModelState state(Model model) {
        return ModelState.find(tx, model).orElseThrow();
    }

    private ModelFeed feed(Model model) {
        return new ModelFeed(tx, clickHouse, sources, state(model));
    }

    private ModelTable table(Model model) {
        return new ModelTable(tx, clickHouse, model);
    }
}
