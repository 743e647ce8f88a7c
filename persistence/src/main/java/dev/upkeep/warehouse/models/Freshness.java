package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE;

import java.util.Optional;
import org.jooq.DSLContext;

/** How the reports stand to the models. */
public record Freshness(DSLContext tx) {
    /**
     * A complete build of the reports.
     *
     * @param version above that of every row it counted, and below that of every later one
     * @param sizes of the tables it left behind, by which to notice that something else has changed them
     */
    public record Build(long version, String sizes) {}

    /** Whether a model has changed since the reports were published. */
    public boolean isStale() {
        return tx.fetchExists(WAREHOUSE, WAREHOUSE.REPORTS_STALE.isTrue());
    }

    public void markPublished() {
        tx.update(WAREHOUSE).set(WAREHOUSE.REPORTS_STALE, false).execute();
    }

    public void markStale() {
        tx.update(WAREHOUSE).set(WAREHOUSE.REPORTS_STALE, true).execute();
    }

    /** The build that the next one may add to. */
    public Optional<Build> lastBuild() {
        return tx.select(WAREHOUSE.BUILT_VERSION, WAREHOUSE.BUILT_SIZES)
                .from(WAREHOUSE)
                .where(WAREHOUSE.BUILT_VERSION.isNotNull())
                .fetchOptional(row -> new Build(row.value1(), row.value2()));
    }

    public void remember(Build build) {
        tx.update(WAREHOUSE)
                .set(WAREHOUSE.BUILT_VERSION, build.version())
                .set(WAREHOUSE.BUILT_SIZES, build.sizes())
                .execute();
    }

    /** Has the next build read every row, since the models may have changed in ways that no version shows. */
    void distrust() {
        tx.update(WAREHOUSE)
                .setNull(WAREHOUSE.BUILT_VERSION)
                .set(WAREHOUSE.REPORTS_STALE, true)
                .execute();
    }
}
