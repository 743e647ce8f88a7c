package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_STATE;

import dev.upkeep.schema.generated.tables.records.LtvStateRecord;
import java.util.Locale;
import org.jooq.DSLContext;

/** How far the totals are built. Only ready totals may be read. */
enum Stage {
    STAGING,
    INDEXING,
    READY;

    static Stage read(DSLContext sql) {
        return of(sql.fetchSingle(LTV_STATE));
    }

    static Stage of(LtvStateRecord state) {
        return valueOf(state.getStage().toUpperCase(Locale.ROOT));
    }

    void enter(DSLContext tx) {
        tx.update(LTV_STATE)
                .set(LTV_STATE.STAGE, name().toLowerCase(Locale.ROOT))
                .execute();
    }
}
