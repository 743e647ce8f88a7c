package dev.upkeep.rollup;

import static dev.upkeep.schema.generated.Tables.CURSORS;

import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.InstantBinding;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Record2;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** One step of adding rows and corrections to a ledger. */
final class Fold {
    private static final int MAX_CORRECTIONS = 200_000;
    private static final int MAX_LOANS = 200_000;

    /**
     * What a step did.
     *
     * @param last whether the cursor has reached the target
     * @param complete whether the rows beyond the target are counted too
     */
    record Outcome(long rows, long corrections, boolean last, boolean complete) {}

    private record Range(long rows, Instant top, boolean last) {}

    private final DSLContext tx;
    private final Sources sources;
    private final Feed feed;
    private final Ledger ledger;
    private final @Nullable Instant bottom;

    Fold(DSLContext tx, Sources sources, Feed feed, Ledger ledger, @Nullable Instant bottom) {
        this.tx = tx;
        this.sources = sources;
        this.feed = feed;
        this.ledger = ledger;
        this.bottom = bottom;
    }

    /**
     * Moves the cursor towards the target, a safe fence.
     *
     * @param lendAfter the last step counts the rows beyond this key on loan
     */
    Outcome step(Instant target, Instant lendAfter) {
        if (bottom != null && hasMore(feed.log, isBehind(bottom), MAX_CORRECTIONS)) {
            return new Outcome(0, add(DSL.falseCondition(), someOf(isBehind(bottom)), null), false, false);
        }
        Range range = nextRange(target);
        boolean lends = range.last() && !hasMore(feed.mapped.table(), feed.isAhead(lendAfter), MAX_LOANS);
        Condition rows = isUpTo(range.top());
        long corrections = lends
                ? add(rows, DSL.trueCondition(), lendAfter)
                : add(rows, feed.at.isNull().or(feed.at.le(range.top())), null);
        if (!range.top().equals(bottom)) {
            tx.update(CURSORS)
                    .set(CURSORS.POSITION, range.top())
                    .where(CURSORS.SECTION.eq(feed.section.label()))
                    .execute();
        }
        return new Outcome(range.rows(), corrections, range.last(), lends);
    }

    /** The planner's guess at how many rows lie between the cursor and the target. */
    long estimate(Instant target) {
        return (long) tx.explain(DSL.selectOne().from(feed.mapped.table()).where(isUpTo(target)))
                .rows();
    }

    private Condition isUpTo(Instant top) {
        return bottom == null
                ? feed.isPassed(top)
                : feed.time.key().gt(bottom).and(feed.time.key().le(top));
    }

    /** Rows with equal keys stay in one step. Without an index any step scans the table, so one step takes all. */
    private Range nextRange(Instant target) {
        Field<Instant> key = feed.time.key();
        if (new Catalog(tx).isIndexed(feed.mapped.catalog(), feed.time.column().name())) {
            int limit = ledger.stepRows(tx);
            Field<Instant> stepKey = key.as("key");
            Record2<Long, Instant> step = tx.select(
                            DSL.count().coerce(Long.class),
                            DSL.field("max({0})::timestamptz", InstantBinding.TYPE, stepKey))
                    .from(DSL.select(stepKey)
                            .from(feed.mapped.table())
                            .where(
                                    bottom == null ? DSL.condition("{0} > '-infinity'", key) : key.gt(bottom),
                                    key.le(target))
                            .orderBy(key)
                            .limit(limit)
                            .withTies()
                            .asTable("step"))
                    .fetchSingle();
            long timeless =
                    bottom != null ? 0 : count(DSL.condition("{0} is null or {0} in ('infinity', '-infinity')", key));
            boolean last = step.value1() < limit || step.value2().equals(target);
            return new Range(step.value1() + timeless, last ? target : step.value2(), last);
        }
        return new Range(count(isUpTo(target)), target, true);
    }

    private long count(Condition where) {
        return tx.select(DSL.count().coerce(Long.class))
                .from(feed.mapped.table())
                .where(where)
                .fetchSingle()
                .value1();
    }

    /** Once the cursor has passed a correction, it can be applied in any later step. */
    private Condition isBehind(Instant position) {
        return feed.op.in(Feed.CHANGE, Feed.KEPT).and(feed.at.isNull().or(feed.at.le(position)));
    }

    private Condition someOf(Condition corrections) {
        Field<Object> place = DSL.field(DSL.name("ctid"));
        return DSL.condition(
                "{0} = any({1})",
                place,
                DSL.array(DSL.select(place).from(feed.log).where(corrections).limit(MAX_CORRECTIONS)));
    }

    private boolean hasMore(Table<?> table, Condition where, int than) {
        return tx.fetchCount(DSL.selectOne().from(table).where(where).limit(than + 1)) > than;
    }

    /** Reads the range, consumes the log and writes the ledger in one statement. Returns the corrections applied. */
    private long add(Condition range, Condition consumable, @Nullable Instant lendAfter) {
        List<CommonTableExpression<?>> parts = new ArrayList<>();
        CommonTableExpression<?> consumed = DSL.name("consumed")
                .as(DSL.deleteFrom(feed.log)
                        .where(consumable, feed.op.ne(Feed.LOST))
                        .returningResult(feed.log.fields()));
        parts.add(consumed);
        Table<?> consumedLog = consumed.as(feed.log.getName());
        Select<Record> signed = DSL.select(feed.log.fields()).from(consumedLog).where(feed.applies(bottom));
        if (lendAfter != null) {
            Condition ahead = feed.isAhead(lendAfter);
            parts.add(DSL.name("lent")
                    .as(DSL.insertInto(feed.log)
                            .select(feed.select(Feed.LOAN, -1, ahead))
                            .returningResult(DSL.one())));
            signed = signed.unionAll(feed.select(Feed.CHANGE, 1, ahead));
        }
        parts.addAll(ledger.add(tx, sources, new Changes(feed.rows(range), feed.asLog(signed))));
        long corrections = tx.with(parts)
                .selectCount()
                .from(consumedLog)
                .where(feed.applies(bottom), feed.op.ne(Feed.LOAN))
                .fetchSingle()
                .value1();
        ledger.added(tx, sources);
        return corrections;
    }
}
