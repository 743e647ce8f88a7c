package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_BUCKETS;
import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import dev.upkeep.mapping.Currencies;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Record3;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * One currency's customers by rounded total, with running sums. A rank is the customers in the buckets above, plus
 * an index scan within one bucket.
 */
final class Buckets {
    /** The customers with at least some total, and what they have spent. */
    private record AtLeast(long customers, BigDecimal total) {}

    private static final AtLeast NOBODY = new AtLeast(0, BigDecimal.ZERO);

    private final String currency;
    private final NavigableMap<BigDecimal, AtLeast> byLowest = new TreeMap<>();

    Buckets(DSLContext sql, String currency) {
        this.currency = currency;
        AtLeast above = NOBODY;
        for (Record3<BigDecimal, Long, BigDecimal> bucket : sql.select(
                        LTV_BUCKETS.LOWEST, LTV_BUCKETS.CUSTOMERS, LTV_BUCKETS.TOTAL)
                .from(LTV_BUCKETS)
                .where(LTV_BUCKETS.CURRENCY.eq(currency), LTV_BUCKETS.CUSTOMERS.gt(0L))
                .orderBy(LTV_BUCKETS.LOWEST.desc())) {
            above = new AtLeast(
                    above.customers() + bucket.value2(), above.total().add(bucket.value3()));
            byLowest.put(bucket.value1(), above);
        }
    }

    /** The rank of each total. Totals in one bucket share one pass over it. */
    Map<BigDecimal, Long> ranks(DSLContext sql, Collection<BigDecimal> totals) {
        List<BigDecimal> descending = List.copyOf(new TreeSet<>(totals).descendingSet());
        BigDecimal[] bounds = new BigDecimal[descending.size()];
        Boolean[] chained = new Boolean[descending.size()];
        for (int i = 0; i < bounds.length; i++) {
            BigDecimal nextBucket = byLowest.higherKey(descending.get(i));
            chained[i] = i > 0 && (nextBucket == null || descending.get(i - 1).compareTo(nextBucket) < 0);
            bounds[i] = chained[i] ? descending.get(i - 1) : nextBucket;
        }
        List<Long> between = countBetween(sql, descending.toArray(BigDecimal[]::new), bounds, chained);
        Map<BigDecimal, Long> ranks = new TreeMap<>();
        long rank = 1;
        for (int i = 0; i < bounds.length; i++) {
            rank = between.get(i)
                    + (chained[i]
                            ? rank
                            : 1 + sum(byLowest.higherEntry(descending.get(i))).customers());
            ranks.put(descending.get(i), rank);
        }
        return ranks;
    }

    SpendSummary summary(DSLContext sql) {
        AtLeast all = sum(byLowest.firstEntry());
        AtLeast paying = sum(byLowest.higherEntry(BigDecimal.ZERO));
        return new SpendSummary(
                currency,
                Currencies.scaled(all.total(), currency),
                all.customers(),
                paying.customers(),
                share(sql, paying, 100),
                share(sql, paying, 10),
                distribution());
    }

    /** Counts the customers above each total and below its bound, or at the bound where it is inclusive. */
    private List<Long> countBetween(
            DSLContext sql, BigDecimal[] totals, @Nullable BigDecimal[] bounds, Boolean[] inclusive) {
        Field<BigDecimal> low = DSL.field(DSL.name("span", "low"), BigDecimal.class);
        Field<BigDecimal> high = DSL.field("coalesce(span.high, 'Infinity')", BigDecimal.class);
        Field<Long> inside = count(LTV_TOTALS.TOTAL.gt(low).and(LTV_TOTALS.TOTAL.lt(high)));
        return sql.select(inside.plus(DSL.when(DSL.condition("span.inclusive"), count(LTV_TOTALS.TOTAL.eq(high)))
                        .otherwise(DSL.inline(0L))))
                .from(DSL.table(
                        "unnest({0}, {1}, {2}) with ordinality as span (low, high, inclusive, place)",
                        DSL.val(totals), DSL.val(bounds), DSL.val(inclusive)))
                .orderBy(DSL.field("span.place"))
                .fetch(Record1::value1);
    }

    private Field<Long> count(Condition totals) {
        return DSL.field(DSL.select(DSL.count().coerce(Long.class))
                .from(LTV_TOTALS)
                .where(RankingQuery.top(currency).filter(), totals));
    }

    /** Whole buckets from the top, and then the top of the bucket in which the group ends. */
    private double share(DSLContext sql, AtLeast paying, int oneIn) {
        if (paying.customers() == 0) {
            return 0;
        }
        long group = (paying.customers() + oneIn - 1) / oneIn;
        Map.Entry<BigDecimal, AtLeast> whole = byLowest.entrySet().stream()
                .filter(bucket -> bucket.getValue().customers() <= group)
                .findFirst()
                .orElse(null);
        Table<Record1<BigDecimal>> rest = DSL.select(LTV_TOTALS.TOTAL)
                .from(LTV_TOTALS)
                .where(
                        RankingQuery.top(currency).filter(),
                        whole == null ? DSL.noCondition() : LTV_TOTALS.TOTAL.lt(whole.getKey()))
                .orderBy(LTV_TOTALS.TOTAL.desc())
                .limit(group - sum(whole).customers())
                .asTable("rest");
        BigDecimal part = sql.select(
                        DSL.coalesce(DSL.sum(DSL.field(DSL.name("rest", "total"), BigDecimal.class)), BigDecimal.ZERO))
                .from(rest)
                .fetchSingle()
                .value1();
        return sum(whole)
                .total()
                .add(part)
                .divide(paying.total(), MathContext.DECIMAL64)
                .doubleValue();
    }

    /** Bands that start at 0, 1, 2, 5, 10, 20, 50 and so on, from the first to the last that has a customer. */
    private List<SpendSummary.Band> distribution() {
        List<SpendSummary.Band> bands = new ArrayList<>();
        BigDecimal from = BigDecimal.ZERO;
        AtLeast left = sum(byLowest.higherEntry(from));
        for (int step = 0; left.customers() > 0; step++) {
            BigDecimal to = BigDecimal.valueOf(List.of(1, 2, 5).get(step % 3)).movePointRight(step / 3);
            AtLeast above = sum(byLowest.ceilingEntry(to));
            if (!bands.isEmpty() || above.customers() < left.customers()) {
                bands.add(new SpendSummary.Band(
                        from,
                        to,
                        left.customers() - above.customers(),
                        left.total().subtract(above.total())));
            }
            from = to;
            left = above;
        }
        return bands;
    }

    private static AtLeast sum(Map.@Nullable Entry<BigDecimal, AtLeast> bucket) {
        return bucket == null ? NOBODY : bucket.getValue();
    }
}
