package dev.upkeep.users;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.IndexState.Phase;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jooq.DSLContext;

/** One transaction of the index job. Searches keep the old entries until each is replaced. */
final class IndexStep {
    private final DSLContext tx;
    private final UserSource users;
    private final int batch;
    private final IndexFigures before;
    private final UserRows rows;
    private final Entries entries;

    IndexStep(DSLContext tx, UserSource users, int batch, IndexFigures before) {
        this.tx = tx;
        this.users = users;
        this.batch = batch;
        this.before = before;
        rows = new UserRows(tx, users);
        entries = new Entries(tx, users);
    }

    Step<IndexFigures> take() {
        // Every statement here has an index. For a batch of keys the planner would scan a whole table, at every step.
        Database.setLocal(tx, "enable_seqscan", "off");
        Database.setLocal(tx, "max_parallel_workers_per_gather", "0");
        Database.setLocal(tx, "work_mem", "64MB");
        IndexState state = IndexState.read(tx);
        if (state.isOutdated(tx, users)) {
            // What commits after this is queued again, and what committed before is seen by the pass.
            UserChanges.INDEX.clear(tx);
            state = new IndexState(users.mapped().generation(), Phase.READING, null, state.completeAsOf());
        }
        return switch (state.phase()) {
            case READING -> read(state);
            case SWEEPING -> sweep(state);
            case FOLLOWING -> follow(state);
        };
    }

    private Step<IndexFigures> read(IndexState state) {
        List<User> next = rows.toIndexAfter(state.last(), batch);
        List<UserId> ids = next.stream().map(User::id).toList();
        entries.replace(ids, next);
        return advance(state, ids, Phase.SWEEPING).phase() == Phase.SWEEPING
                ? proceed("Sorting the search keys", figures(next.size(), 0), 0)
                : proceed("Reading users", figures(next.size(), 0), rows.estimate());
    }

    private Step<IndexFigures> sweep(IndexState state) {
        if (state.last() == null) {
            entries.settle(true);
        }
        List<UserId> ids = entries.idsAfter(state.last(), batch);
        Set<UserId> gone = new HashSet<>(ids);
        gone.removeAll(rows.existing(ids));
        entries.replace(gone, List.of());
        advance(state, ids, Phase.FOLLOWING);
        return proceed("Removing deleted users", figures(0, gone.size()), 0);
    }

    private Step<IndexFigures> follow(IndexState state) {
        Instant began = DatabaseClock.now(tx);
        int waiting = UserChanges.INDEX.size(tx);
        Set<UserId> changed = UserChanges.INDEX.take(tx, batch);
        List<User> present = rows.toIndex(changed);
        Set<UserId> ids = new HashSet<>(changed);
        // An id that compares without case may be spelled otherwise in the row than in the queue.
        present.forEach(user -> ids.add(user.id()));
        entries.replace(ids, present);
        entries.settle(false);
        IndexFigures figures = figures(present.size(), ids.size() - present.size());
        if (waiting > batch) {
            return proceed("Following changes", figures, before.handled() + waiting);
        }
        new IndexState(state.generation(), Phase.FOLLOWING, null, began).save(tx);
        return new Step.Done<>(
                figures, new Progress("Up to date", figures.handled(), figures.handled(), figures.summary()));
    }

    private IndexState advance(IndexState state, List<UserId> handled, Phase next) {
        IndexState after =
                handled.size() < batch ? state.at(next, null) : state.at(state.phase(), handled.get(batch - 1));
        after.save(tx);
        return after;
    }

    private IndexFigures figures(int indexed, int removed) {
        return before.plus(new IndexFigures(indexed, removed, entries.newWords(), entries.collisions()));
    }

    private static Step<IndexFigures> proceed(String phase, IndexFigures figures, long total) {
        long done = figures.handled();
        return new Step.Continue<>(figures, new Progress(phase, done, total == 0 ? 0 : Math.max(done, total)));
    }
}
