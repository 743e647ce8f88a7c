package dev.upkeep.warehouse.models;

import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** The models on both sides, for one transaction that holds the warehouse's lock. */
public record Models(DSLContext tx, ClickHouse clickHouse, Sources sources) {
    public Models(DSLContext tx, ClickHouse clickHouse) {
        this(tx, clickHouse, verified(tx));
    }

    /** The mapping, refused if a table that the warehouse reads has changed since it was attached. */
    public static Sources verified(DSLContext tx) {
        Sources sources = MappedDatabase.verified(tx, Section.USERS);
        return sources.has(Section.INVOICES) ? MappedDatabase.verified(tx, Section.INVOICES) : sources;
    }

    /** Brings ClickHouse's tables up to date, and returns their incarnation. */
    public String migrate(boolean takeOver) {
        return WarehouseLink.schema(tx, sources, clickHouse.address()).migrate(clickHouse, takeOver);
    }

    /** Those that the mapping has a table for. */
    public List<ModelSource> mapped() {
        return Stream.of(Model.values())
                .flatMap(model -> ModelSource.of(model, sources).stream())
                .toList();
    }

    /** Whether every model's load has begun and is still worth keeping, as far as PostgreSQL can tell. */
    public boolean areValid() {
        List<ModelState> states = ModelState.all(tx);
        return states.size() == Model.values().length && states.stream().allMatch(state -> state.isValid(tx, sources));
    }

    /** The models that must be loaded again into the tables of this incarnation. */
    public List<Model> outdated(String incarnation) {
        return Stream.of(Model.values())
                .filter(model -> ModelState.find(tx, model)
                        .filter(state -> state.isIn(incarnation) && state.isValid(tx, sources))
                        .isEmpty())
                .toList();
    }

    public ModelState state(Model model) {
        return ModelState.find(tx, model).orElseThrow();
    }

    public Instant invoicePosition() {
        return Objects.requireNonNull(state(Model.INVOICES).position());
    }

    public ModelFeed feed(Model model) {
        return new ModelFeed(tx, clickHouse, sources, source(model));
    }

    public ModelLoad load(Model model) {
        return new ModelLoad(tx, clickHouse, sources, source(model), state(model));
    }

    public ModelTable table(Model model) {
        return new ModelTable(tx, clickHouse, model);
    }

    private ModelSource source(Model model) {
        return ModelSource.of(model, sources).orElseThrow();
    }
}
