package dev.upkeep.warehouse.models;

import java.util.List;
import java.util.Locale;
import org.jooq.DSLContext;

/** Says which rows hold a value that ClickHouse could not take as it is. */
public final class Misfits {
    private Misfits() {}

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
}
