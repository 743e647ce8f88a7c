package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE_MODELS;

import dev.upkeep.warehouse.clickhouse.ClickHouse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jooq.DSLContext;

/** Says which rows hold a value that ClickHouse could not take as it is. */
public final class Misfits {
    private static final int EXAMPLES = 5;

    private Misfits() {}

    /** Counts them in ClickHouse, and keeps the numbers and some examples in PostgreSQL. */
    public static void record(DSLContext tx, ClickHouse clickHouse) {
        Map<Model, Long> suspects =
                clickHouse.counts(List.of(Model.values()), model -> model.table() + " WHERE notEmpty(misfit)");
        for (ModelState state : ModelState.all(tx)) {
            if (state.misfits() > 0 || suspects.getOrDefault(state.model(), 0L) > 0) {
                record(tx, clickHouse, state.model());
            }
        }
    }

    /** A sentence for each model that has any, as of the last sync. */
    public static List<String> describe(DSLContext sql) {
        return ModelState.all(sql).stream()
                .filter(state -> state.misfits() > 0)
                .map(state -> String.format(
                        Locale.ROOT,
                        "ClickHouse cannot hold a value of %,d of the %s exactly (%s%s).",
                        state.misfits(),
                        state.model().label(),
                        String.join("; ", state.misfitExamples()),
                        state.misfits() > state.misfitExamples().size() ? "; and more" : ""))
                .toList();
    }

    /** A later version may have put a misfit right. The inner query lets FINAL skip all other rows. */
    private static void record(DSLContext tx, ClickHouse clickHouse, Model model) {
        String rows = "%1$s FINAL WHERE (%2$s) IN (SELECT %2$s FROM %1$s WHERE notEmpty(misfit)) AND notEmpty(misfit)"
                .formatted(model.table(), model.keyNames());
        long count = clickHouse.count(rows);
        List<String> examples = clickHouse.list(
                "SELECT toString(%1$s), misfit FROM %2$s ORDER BY %1$s LIMIT %3$s"
                        .formatted(model.isDaily() ? "user_id" : "id", rows, EXAMPLES),
                row -> "id " + row.getString(1) + ": " + row.getString(2));
        ModelState.update(
                tx,
                model,
                row -> row.set(WAREHOUSE_MODELS.MISFITS, count)
                        .set(WAREHOUSE_MODELS.MISFIT_EXAMPLES, examples.toArray(String[]::new)));
    }
}
