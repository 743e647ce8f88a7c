package dev.upkeep.pruning;

import dev.upkeep.database.Database;
import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * What a prune would delete.
 *
 * @param warnings sentences about what would make the run slow or blind
 */
public record DryRun(List<Share> passes, List<Reference> references, List<String> warnings) {
    private static final int SAMPLES = 5;
    private static final int SUMMARY_LENGTH = 120;

    /** What one pass would delete. */
    public record Share(
            String pass,
            long rows,
            long users,
            @Nullable Instant oldest,
            @Nullable Instant newest,
            List<Sample> samples) {}

    /** One of the rows. */
    public record Sample(
            String id,
            @Nullable UserId user,
            @Nullable Instant at,
            @Nullable String summary) {}

    /** Counts exactly, so it reads every expired row. Call it in a transaction; it changes and locks nothing. */
    public static DryRun of(DSLContext tx, List<Pass> passes) {
        Database.setLocal(tx, "work_mem", "32MB");
        List<Reference> references = passes.isEmpty()
                ? List.of()
                : Reference.into(tx, passes.get(0).mapped().catalog());
        return new DryRun(passes.stream().map(pass -> share(tx, pass)).toList(), references, warnings(tx, passes));
    }

    public long rows() {
        return passes.stream().mapToLong(Share::rows).sum();
    }

    private static Share share(DSLContext tx, Pass pass) {
        Field<UserId> user = pass.user().as("who");
        Field<Integer> rows = DSL.count().as("total");
        Field<Instant> first = DSL.min(pass.time().key()).as("first");
        Field<Instant> last = DSL.max(pass.time().key()).as("last");
        return tx.select(
                        DSL.coalesce(DSL.sum(rows), BigDecimal.ZERO),
                        DSL.count(user),
                        pass.time().over(DSL.min(first)).instant(),
                        pass.time().over(DSL.max(last)).instant())
                .from(DSL.select(user, rows, first, last)
                        .from(pass.table())
                        .where(pass.expired())
                        .groupBy(pass.user()))
                .fetchSingle(row -> new Share(
                        pass.name(),
                        row.value1().longValue(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        samples(tx, pass)));
    }

    private static List<Sample> samples(DSLContext tx, Pass pass) {
        return tx.select(pass.id(), pass.user(), pass.time().instant(), DSL.left(pass.summary(), SUMMARY_LENGTH))
                .from(pass.table())
                .where(pass.expired())
                .limit(SAMPLES)
                .fetch(row -> new Sample(row.value1(), row.value2(), row.value3(), row.value4()));
    }

    private static List<String> warnings(DSLContext tx, List<Pass> passes) {
        Stream<String> unindexed = passes.stream()
                .filter(pass -> !new Estimates(tx).isIndexed(pass))
                .map(pass -> "No index serves " + pass.time().column().name() + ", so the " + pass.name()
                        + " pass reads the whole table, a few pages at a time.");
        return Stream.concat(unindexed, ReplicaLag.read(tx).hidden() ? Stream.of(ReplicaLag.HIDDEN) : Stream.empty())
                .toList();
    }
}
