package dev.upkeep.rollup;

import dev.upkeep.schema.InstantBinding;
import dev.upkeep.schema.generated.tables.records.CursorsRecord;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Record1;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The key at or behind which the trigger logs inserts, and the proof that no unlogged insert is still open. */
public final class Fence {
    /** With more rows than this dated in the future, the fence goes ahead, so that a run's loans stay few. */
    private static final int MAX_FUTURE_ROWS = 1000;

    /** A transaction that is writing the table. The backend is null for a prepared transaction. */
    record Writer(String transaction, @Nullable Integer backend) {
        String describe() {
            return backend == null ? "prepared transaction " + transaction : "backend " + backend;
        }
    }

    private final DSLContext tx;
    private final Feed feed;

    public Fence(DSLContext tx, Feed feed) {
        this.tx = tx;
        this.feed = feed;
    }

    /** Raises it to the newest key that is not beyond the horizon. It never falls. */
    public void raise(Instant horizon) {
        CursorState.lock(tx, feed.section);
        openWriters();
        CursorsRecord cursor = CursorState.row(tx, feed.section);
        Instant top = Stream.of(
                        cursor.getFence(),
                        newest(feed.time.key().le(horizon), 0),
                        newest(feed.time.key().gt(horizon), MAX_FUTURE_ROWS))
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        if (!top.equals(cursor.getFence())) {
            publish(tx, feed.section.label() + "_fence", top);
            cursor.setFence(top);
            cursor.setFenceWriters(writers().stream().map(Writer::transaction).toArray(String[]::new));
            cursor.update();
        }
    }

    /** The writers that may have missed the fence and are still open. When there are none, the fence is safe. */
    List<Writer> openWriters() {
        CursorsRecord cursor = CursorState.row(tx, feed.section);
        List<String> earlier = List.of(cursor.getFenceWriters());
        List<Writer> open = earlier.isEmpty()
                ? List.of()
                : writers().stream()
                        .filter(writer -> earlier.contains(writer.transaction()))
                        .toList();
        if (open.isEmpty() && !Objects.equals(cursor.getSafeFence(), cursor.getFence())) {
            cursor.setSafeFence(cursor.getFence());
            cursor.setFenceWriters(new String[0]);
            cursor.update();
        }
        return open;
    }

    /** Raises a sequence to a key. It takes effect at once, whether or not the transaction commits. */
    static void publish(DSLContext tx, String sequence, Instant key) {
        tx.execute(
                "select setval({0}::regclass, greatest(pg_sequence_last_value({0}::regclass),"
                        + " least(upkeep.key_micros({1}), 9223372036854775807)::bigint))",
                DSL.inline("upkeep." + sequence), DSL.val(key, InstantBinding.TYPE));
    }

    private @Nullable Instant newest(Condition where, int skipped) {
        return tx.select(feed.time.keyValue())
                .from(feed.mapped.table())
                .where(where, feed.time.isFinite())
                .orderBy(feed.time.key().desc())
                .limit(1)
                .offset(skipped)
                .fetchOne(Record1::value1);
    }

    /**
     * A transaction that has inserted a row has an id, which it keeps when it is prepared. One without an id has not
     * read the fence yet, so it will see the new one.
     */
    private List<Writer> writers() {

        return tx.resultQuery("""
                with held as materialized (select * from pg_locks where granted)
                select own.transactionid::text, own.pid from held own
                where own.locktype = 'transactionid' and own.mode = 'ExclusiveLock'
                  and own.virtualtransaction in (
                    select virtualtransaction from held
                    where locktype = 'relation' and mode not in ('AccessShareLock', 'RowShareLock', 'SIReadLock')
                      and database = (select oid from pg_database where datname = current_database())
                      and relation = any({0}))
                """, feed.mapped.catalog().family())
                .fetch(row -> new Writer(row.get(0, String.class), row.get(1, Integer.class)));
    }
}
