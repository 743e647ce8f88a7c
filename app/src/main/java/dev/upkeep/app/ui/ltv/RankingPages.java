package dev.upkeep.app.ui.ltv;

import dev.upkeep.app.ui.kit.Pages;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.lifetimevalue.Ranking;
import dev.upkeep.lifetimevalue.RankingQuery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ranking in one order, for a paged table. */
record RankingPages(Ranking ranking, RankingQuery query) implements Pages<RankedCustomer> {
    @Override
    public List<RankedCustomer> after(@Nullable RankedCustomer row, int limit) {
        return ranking.page(query, row, limit);
    }

    @Override
    public List<RankedCustomer> before(RankedCustomer row, int limit) {
        List<RankedCustomer> rows = new ArrayList<>(ranking.page(query.reversed(), row, limit));
        Collections.reverse(rows);
        return rows;
    }
}
