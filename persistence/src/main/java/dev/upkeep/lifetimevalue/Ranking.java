package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_BUCKETS;
import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.tables.records.LtvStateRecord;
import dev.upkeep.schema.generated.tables.records.LtvTotalsRecord;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads the ranking as of the last snapshot. Every method throws {@link RankingNotReadyException} before there is one. */
public final class Ranking {
    private static final int STREAMED_ROWS = 5000;

    private record Cached(UUID version, Map<String, Buckets> byCurrency) {}

    private final Database database;
    private final MappedDatabase mapped;
    private volatile @Nullable Cached cached;

    Ranking(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
    }

    /** The currencies that have a ranking, the one with most customers first. */
    public List<String> currencies() {
        return read((tx, state) -> currencies(tx));
    }

    /** The rows that follow one in the query's order, or the first rows. Reverse the query to go backwards. */
    public List<RankedCustomer> page(RankingQuery query, @Nullable RankedCustomer after, int size) {
        return read((tx, state) -> ranked(
                tx,
                state,
                query.currency(),
                tx.selectFrom(LTV_TOTALS)
                        .where(query.filter(), after == null ? DSL.noCondition() : query.after(after))
                        .orderBy(query.order())
                        .limit(size)
                        .fetch()));
    }

    /** A customer's row in each currency, the one with most invoices first. Empty for a user newer than the snapshot. */
    public List<RankedCustomer> standings(UserId user) {
        return read((tx, state) -> tx
                .selectFrom(LTV_TOTALS)
                .where(LTV_TOTALS.USER_ID.eq(user), LTV_TOTALS.NAME.isNotNull())
                .orderBy(LTV_TOTALS.INVOICES.desc(), LTV_TOTALS.CURRENCY)
                .fetch()
                .stream()
                .flatMap(row -> ranked(tx, state, row.getCurrency(), List.of(row)).stream())
                .toList());
    }

    public SpendSummary summary(String currency) {
        return read((tx, state) ->
                buckets(tx, state, RankingQuery.top(currency).currency()).summary(tx));
    }

    /**
     * Streams customers in the order of their rank, from one consistent read.
     *
     * @param currency null for each currency in turn
     * @param limit for each currency
     */
    public void stream(
            @Nullable String currency, @Nullable BigDecimal minimumTotal, long limit, Consumer<RankedCustomer> rows) {
        read((tx, state) -> {
            List<String> known = currencies(tx);
            List<String> chosen = currency == null
                    ? known
                    : List.of(RankingQuery.top(currency).currency());
            chosen.forEach(
                    code -> stream(tx, new RankingQuery(code, minimumTotal, RankingSort.TOTAL, true), limit, rows));
            return chosen;
        });
    }

    private static void stream(DSLContext tx, RankingQuery query, long limit, Consumer<RankedCustomer> rows) {
        try (Cursor<LtvTotalsRecord> cursor = tx.selectFrom(LTV_TOTALS)
                .where(query.filter())
                .orderBy(query.order())
                .limit(limit)
                .fetchSize(STREAMED_ROWS)
                .fetchLazy()) {
            RankedCustomer previous = null;
            long place = 0;
            for (LtvTotalsRecord row : cursor) {
                place++;
                previous = RankedCustomer.of(
                        previous != null && previous.total().compareTo(row.getTotal()) == 0 ? previous.rank() : place,
                        row);
                rows.accept(previous);
            }
        }
    }

    private static List<String> currencies(DSLContext tx) {
        return tx.select(LTV_BUCKETS.CURRENCY)
                .from(LTV_BUCKETS)
                .where(LTV_BUCKETS.CUSTOMERS.gt(0L))
                .groupBy(LTV_BUCKETS.CURRENCY)
                .orderBy(
                        DSL.sum(LTV_BUCKETS.CUSTOMERS)
                                .filterWhere(LTV_BUCKETS.LOWEST.ne(BigDecimal.ZERO))
                                .desc()
                                .nullsLast(),
                        LTV_BUCKETS.CURRENCY)
                .fetch(LTV_BUCKETS.CURRENCY);
    }

    private List<RankedCustomer> ranked(
            DSLContext tx, LtvStateRecord state, String currency, List<LtvTotalsRecord> rows) {
        Map<BigDecimal, Long> ranks = buckets(tx, state, currency)
                .ranks(tx, rows.stream().map(LtvTotalsRecord::getTotal).toList());
        return rows.stream()
                .map(row -> RankedCustomer.of(Objects.requireNonNull(ranks.get(row.getTotal())), row))
                .toList();
    }

    private Buckets buckets(DSLContext tx, LtvStateRecord state, String currency) {
        Cached known = cached;
        if (known == null || !known.version().equals(state.getVersion())) {
            known = new Cached(state.getVersion(), new ConcurrentHashMap<>());
            cached = known;
        }
        return known.byCurrency().computeIfAbsent(currency, code -> new Buckets(tx, code));
    }

    private <T> T read(BiFunction<DSLContext, LtvStateRecord, T> work) {
        mapped.sources().table(Section.INVOICES);
        return FinishedTotals.read(database, work);
    }
}
