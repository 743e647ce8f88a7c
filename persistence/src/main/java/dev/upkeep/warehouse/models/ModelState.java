package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.schema.generated.tables.records.WarehouseModelsRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.jooq.UpdateSetStep;
import org.jooq.UpdateWhereStep;
import org.jspecify.annotations.Nullable;

/**
 * How far a model has been fed. The columns of {@code upkeep.warehouse_models} explain the components.
 *
 * @param basis the incarnation of ClickHouse's tables, a space, and {@link #origin}
 */
public record ModelState(
        Model model,
        String basis,
        boolean loaded,
        @Nullable String loadedTo,
        @Nullable Instant position,
        long replaced,
        long misfits,
        List<String> misfitExamples) {

    public static Optional<ModelState> find(DSLContext sql, Model model) {
        return sql.fetchOptional(WAREHOUSE_MODELS, WAREHOUSE_MODELS.MODEL.eq(model.table()))
                .map(ModelState::of);
    }

    public static List<ModelState> all(DSLContext sql) {
        return sql.selectFrom(WAREHOUSE_MODELS)
                .orderBy(WAREHOUSE_MODELS.MODEL.desc())
                .fetch(ModelState::of);
    }

    public static void removeAll(DSLContext tx) {
        tx.deleteFrom(WAREHOUSE_MODELS).execute();
    }

    static void update(
            DSLContext tx,
            Model model,
            Function<UpdateSetStep<WarehouseModelsRecord>, UpdateWhereStep<WarehouseModelsRecord>> change) {
        change.apply(tx.update(WAREHOUSE_MODELS))
                .where(WAREHOUSE_MODELS.MODEL.eq(model.table()))
                .execute();
    }

    /** Whether what was sent so far is still worth keeping, as far as PostgreSQL can tell. */
    public boolean isValid(DSLContext sql, Sources sources) {
        return basis.endsWith(" " + origin(sql, sources, model)) && !new ChangeQueue(sql, model).isOverrun();
    }

    public boolean isIn(String incarnation) {
        return basis.startsWith(incarnation + " ");
    }

    /** Changes whenever the source may have changed without a key reaching the queue. */
    static String origin(DSLContext sql, Sources sources, Model model) {
        return switch (model) {
            case USERS -> Long.toString(sources.table(Section.USERS).generation());
            case INVOICES ->
                sources.has(Section.INVOICES)
                        ? sources.table(Section.INVOICES).generation() + "/"
                                + CursorState.read(sql, Section.INVOICES).epoch()
                        : "unmapped";
            case CONTRIBUTIONS, RECORDED_CONTRIBUTIONS -> sources.idType().sqlName();
        };
    }

    private static ModelState of(WarehouseModelsRecord row) {
        return new ModelState(
                Model.of(row.getModel()),
                row.getBasis(),
                row.getLoaded(),
                row.getLoadedTo(),
                row.getPosition(),
                row.getReplaced(),
                row.getMisfits(),
                List.of(row.getMisfitExamples()));
    }
}
