package dev.upkeep.users;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Section;
import java.time.Duration;
import java.time.Instant;
import org.jooq.DSLContext;

/** Brings the word index up to date. */
final class IndexJob implements Job<IndexFigures> {
    static final int BATCH = 10_000;

    /** An application with steady sign-ups gets a run this often, and not one for each user. */
    private static final Duration REST = Duration.ofSeconds(30);

    private final int batch;

    IndexJob(int batch) {
        this.batch = batch;
    }

    @Override
    public String name() {
        return "users-index";
    }

    @Override
    public String title() {
        return "User index";
    }

    @Override
    public Section section() {
        return Section.USERS;
    }

    @Override
    public Class<IndexFigures> checkpointType() {
        return IndexFigures.class;
    }

    @Override
    public IndexFigures initial(DSLContext sql) {
        return IndexFigures.NONE;
    }

    @Override
    public boolean isUnattended() {
        return true;
    }

    @Override
    public boolean isDue(DSLContext sql) {
        IndexState state = IndexState.read(sql);
        Instant complete = state.completeAsOf();
        return complete == null
                || MappingStore.load(sql)
                        .filter(sources -> state.isRebuilding(sql, sources.users()))
                        .isPresent()
                || (complete.plus(REST).isBefore(DatabaseClock.now(sql)) && UserChanges.INDEX.size(sql) > 0);
    }

    @Override
    public Step<IndexFigures> step(DSLContext tx, long runId, IndexFigures figures) {
        return new IndexStep(tx, MappedDatabase.verified(tx, Section.USERS).users(), batch, figures).take();
    }
}
