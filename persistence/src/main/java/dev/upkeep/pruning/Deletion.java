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
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.Record;
import org.jooq.WithStep;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * The statement that deletes one batch.
 *
 * <p>Locking a row costs as much as deleting it, so only rows that bear the mark of an earlier lock ({@code xmax}) are
 * claimed with SKIP LOCKED first. The delete tests expiry again, so a row that changes meanwhile is judged by its new
 * state; one that is locked in that instant is waited for, up to the lock timeout.
 */
final class Deletion {
    /** What the statement did. */
    record Result(Walk.Reach reach, Batch.Tally tally, List<UserId> users) {}

    private static final Name SEEN = name("seen");
    private static final Name CLAIMED = name("claimed");
    private static final Name DOOMED = name("doomed");
    private static final Name GONE = name("gone");
    private static final Field<Object> PLACE = field(name("row_place"));
    private static final Field<Object> PARTITION = field(name("row_partition"));
    private static final Field<Object> POSITION = field(name("row_position"));
    private static final Field<Boolean> MARKED = field(name("row_marked"), Boolean.class);
    private static final Field<String> USER = field(name("row_user"), String.class);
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
        return result(deleting(walk, size, DSL.inline(""))
                .select(summary(walk))
                .from(GONE)
                .fetchSingle());
    }

    /** Also streams a copy of each deleted row to the sink. The summary comes as a last row without a copy. */
    Result run(Walk walk, int size, Field<String> copy, Consumer<String> sink) {
        List<Field<?>> summary = summary(walk);
        List<Field<?>> blanks = Collections.nCopies(summary.size(), field("null"));
        Result result = null;
        try (Cursor<Record> rows = deleting(walk, size, copy)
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

    private WithStep deleting(Walk walk, int size, Field<String> copy) {
        return tx.with(
                SEEN.as(select(
                                pass.place().as(PLACE),
                                pass.partition().as(PARTITION),
                                walk.order(pass).as(POSITION),
                                field("{0} <> 0", Boolean.class, pass.mapped().field("xmax", SQLDataType.OTHER))
                                        .as(MARKED))
                        .from(pass.table())
                        .where(walk.ahead(pass, layout, size))
                        .orderBy(walk.order(pass))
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
                GONE.as(DSL.deleteFrom(pass.table())
                        .where(isAmong(DOOMED, DSL.noCondition()))
                        .returningResult(pass.user().as(USER), pass.time().key().as(TIME), copy.as(COPY))));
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

    private List<Field<?>> summary(Walk walk) {
        Field<String> last = field(
                walk instanceof TimeWalk ? "max({0})::timestamptz::text" : "max({0})::text", String.class, POSITION);
        return List.of(
                field(DSL.selectCount().from(SEEN)).as("seen"),
                DSL.count(),
                field(select(DSL.coalesce(last, "")).from(SEEN)).as("last"),
                pass.time().over(DSL.min(TIME)).instant().as("oldest"),
                pass.time().over(DSL.max(TIME)).instant().as("newest"),
                field(
                                "array({0})::text[]",
                                String[].class,
                                DSL.selectDistinct(USER).from(GONE).where(USER.isNotNull()))
                        .as("users"));
    }

    private static Result result(Record row) {
        int seen = row.get(0, int.class);
        int deleted = row.get(1, int.class);
        List<UserId> users =
                Arrays.stream(row.get(5, String[].class)).map(UserId::new).toList();
        return new Result(
                new Walk.Reach(seen, deleted, row.get(2, String.class)),
                new Batch.Tally(
                        deleted, users.size(), seen - deleted, row.get(3, Instant.class), row.get(4, Instant.class)),
                users);
    }
}
