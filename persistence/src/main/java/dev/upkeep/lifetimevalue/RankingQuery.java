package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import dev.upkeep.schema.UserIdBinding;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SortField;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Which customers to list, and in what order. */
public record RankingQuery(String currency, @Nullable BigDecimal minimumTotal, RankingSort sort, boolean descending) {
    public RankingQuery {
        currency = currency.strip().toUpperCase(Locale.ROOT);
    }

    /** Everyone in a currency, the highest total first. */
    public static RankingQuery top(String currency) {
        return new RankingQuery(currency, null, RankingSort.TOTAL, true);
    }

    public RankingQuery reversed() {
        return new RankingQuery(currency, minimumTotal, sort, !descending);
    }

    Condition filter() {
        return DSL.and(
                LTV_TOTALS.CURRENCY.eq(currency),
                LTV_TOTALS.NAME.isNotNull(),
                minimumTotal == null ? DSL.noCondition() : LTV_TOTALS.TOTAL.ge(minimumTotal));
    }

    List<SortField<?>> order() {
        return Stream.<Field<?>>of(sort.column(), LTV_TOTALS.USER_ID)
                .<SortField<?>>map(field -> descending ? field.desc() : field.asc())
                .toList();
    }

    Condition after(RankedCustomer row) {
        return DSL.condition(
                descending ? "({0}, {1}) < ({2}, {3})" : "({0}, {1}) > ({2}, {3})",
                sort.column(),
                LTV_TOTALS.USER_ID,
                sort.valueOf(row),
                DSL.val(row.user(), UserIdBinding.TYPE));
    }
}
