package dev.upkeep.pruning;

import static org.jooq.impl.DSL.field;
import static org.jooq.impl.DSL.name;
import static org.jooq.impl.DSL.select;

import dev.upkeep.schema.InstantBinding;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jooq.CommonTableExpression;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.Record;
import org.jooq.Record2;
import org.jooq.WithStep;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * Deletes one batch.
 *
 * <p>Locking a row costs as much as deleting it, so only rows that bear the mark of an earlier lock ({@code xmax}) are
 * claimed with SKIP LOCKED first. Pages that hold less than a batch, and no marked row, are simply deleted as a range.
 * The delete tests expiry itself, so a row that changes meanwhile is judged by its new state; one that is locked in
 * that instant is waited for, up to the lock timeout.
 */
final class Deletion {
    /** What the batch did. */
    record Result(Walk.Reach reach, Batch.Tally tally, Affected users) {}

    /** The common table expressions that end in the deleted rows, and how to read the walk's reach beside them. */
    private record Plan(WithStep tables, Field<Integer> seen, Field<String> last) {}

    private static final Name SEEN = name("seen");
    private static final Name CLAIMED = name("claimed");
    private static final Name DOOMED = name("doomed");
    private static final Name GONE = name("gone");
    private static final Field<Object> PLACE = field(name("row_place"));
    private static final Field<Object> PARTITION = field(name("row_partition"));
    private static final Field<Object> POSITION = field(name("row_position"));
    private static final Field<Boolean> MARKED = field(name("row_marked"), Boolean.class);
    private static final Field<Object> USER = field(name("row_user"));
    private static final Field<Instant> TIME = field(name("row_time"), InstantBinding.TYPE);
    private static final Field<String> COPY = field(name("row_copy"), String.class);

    private final DSLContext tx;
    private final Pass pass;
    private final Layout layout;

    Deletion(DSLContext tx, Pass pass, Layout layout) {
        this.tx = tx;
        this.pass = pass;
        this.layout = layout;
    }

    Result run(Walk walk, int size) {
        Plan plan = plan(walk, size, DSL.inline(""));
        return result(plan.tables().select(summary(plan)).from(GONE).fetchSingle());
    }

    /** Also streams a copy of each deleted row to the sink. The summary comes as a row without a copy. */
    Result run(Walk walk, int size, Field<String> copy, Consumer<String> sink) {
        Plan plan = plan(walk, size, copy);
        List<Field<?>> summary = summary(plan);
        List<Field<?>> blanks = Collections.nCopies(summary.size(), field("null"));
        Result result = null;
        try (Cursor<Record> rows = plan.tables()
                .select(summary)
                .select(DSL.castNull(SQLDataType.CLOB).as(COPY))
                .from(GONE)
                .unionAll(select(blanks).select(COPY).from(GONE))
                .fetchSize(200)
                .fetchLazy()) {
            for (Record row : rows) {
                String line = row.get(COPY);
                if (line == null) {
                    result = result(row);
                } else {
                    sink.accept(line);
                }
            }
        }
        return Objects.requireNonNull(result);
    }

    private Plan plan(Walk walk, int size, Field<String> copy) {
        Condition ahead = walk.ahead(pass, layout, size);
        if (walk instanceof PageWalk) {
            Record2<Integer, Integer> found = countAndMarked(ahead);
            if (found.value1() < size && found.value2() == 0) {
                Condition doomed = found.value1() == 0 ? DSL.falseCondition() : ahead.andNot(isMarked());
                return new Plan(tx.with(gone(doomed, copy)), DSL.val(found.value1()), DSL.val(""));
            }
        }
        String last = walk instanceof TimeWalk ? "max({0})::timestamptz::text" : "max({0})::text";
        return new Plan(
                rowByRow(ahead, walk.order(pass), size, copy),
                field(DSL.selectCount().from(SEEN)),
                field(select(DSL.coalesce(field(last, String.class, POSITION), ""))
                        .from(SEEN)));
    }

    private Record2<Integer, Integer> countAndMarked(Condition rows) {
        return tx.select(DSL.count(), DSL.count().filterWhere(isMarked()))
                .from(pass.table())
                .where(rows)
                .fetchSingle();
    }

    private WithStep rowByRow(Condition ahead, Field<?> order, int size, Field<String> copy) {
        return tx.with(
                SEEN.as(select(
                                pass.place().as(PLACE),
                                pass.partition().as(PARTITION),
                                order.as(POSITION),
                                field(isMarked()).as(MARKED))
                        .from(pass.table())
                        .where(ahead)
                        .orderBy(order)
                        .limit(size)),
                CLAIMED.as(select(pass.place().as(PLACE), pass.partition().as(PARTITION))
                        .from(pass.table())
                        .where(isAmong(SEEN, DSL.condition(MARKED)))
                        .forUpdate()
                        .skipLocked()),
                DOOMED.as(select(PLACE, PARTITION)
                        .from(SEEN)
                        .where(DSL.not(MARKED))
                        .unionAll(select(PLACE, PARTITION).from(CLAIMED))),
                gone(isAmong(DOOMED, DSL.noCondition()), copy));
    }

    private CommonTableExpression<?> gone(Condition doomed, Field<String> copy) {
        return GONE.as(DSL.deleteFrom(pass.table())
                .where(doomed)
                .returningResult(pass.user().as(USER), pass.time().key().as(TIME), copy.as(COPY)));
    }

    private Condition isMarked() {
        return DSL.condition("{0} <> 0", pass.mapped().field("xmax", SQLDataType.OTHER));
    }

    /** Places repeat across partitions. The coalesce keeps that second test a hashed filter, not a join. */
    private Condition isAmong(Name rows, Condition filter) {
        Condition placed = DSL.condition(
                        "{0} = any(array({1}))",
                        pass.place(), select(PLACE).from(rows).where(filter))
                .and(pass.expiredWithoutIndex());
        return layout.partitions() == 1
                ? placed
                : placed.and(
                        "coalesce({0}, false)",
                        DSL.row(pass.place(), pass.partition())
                                .in(select(PLACE, PARTITION).from(rows).where(filter)));
    }

    private List<Field<?>> summary(Plan plan) {
        Field<Integer> users = DSL.countDistinct(USER);
        Field<String[]> named = field(
                "array({0})::text[]",
                String[].class, DSL.selectDistinct(USER).from(GONE).where(USER.isNotNull()));
        return List.of(
                plan.seen().as("seen"),
                DSL.count(),
                plan.last().as("last"),
                pass.time().over(DSL.min(TIME)).instant().as("oldest"),
                pass.time().over(DSL.max(TIME)).instant().as("newest"),
                users.as("users"),
                DSL.when(users.le(DSL.inline(Affected.MOST_NAMED)), named)
                        .otherwise(DSL.inline(new String[0]))
                        .as("named"));
    }

    private static Result result(Record row) {
        int seen = row.get(0, int.class);
        int deleted = row.get(1, int.class);
        Affected users = new Affected(
                row.get(5, int.class),
                Arrays.stream(row.get(6, String[].class)).map(UserId::new).toList());
        return new Result(
                new Walk.Reach(seen, deleted, row.get(2, String.class)),
                new Batch.Tally(
                        deleted,
                        users.count(),
                        Math.max(0, seen - deleted),
                        row.get(3, Instant.class),
                        row.get(4, Instant.class)),
                users);
    }
}
