package dev.upkeep.app.cli.ltv;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.database.BadInputException;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.lifetimevalue.Ranking;
import dev.upkeep.lifetimevalue.RankingQuery;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "top", description = "List customers by spend to date, as of the last snapshot.")
final class TopCommand implements Action {
    private static final long USUAL_LIMIT = 20;

    @Option(names = "--limit", paramLabel = "N", description = "How many customers for each currency. Default: 20.")
    private @Nullable Long limit;

    @Option(names = "--all", description = "List every customer.")
    private boolean all;

    @Option(names = "--currency", paramLabel = "C", description = "One currency. Default: each in turn.")
    private @Nullable String currency;

    @Option(names = "--min-total", paramLabel = "AMOUNT", description = "Leave out customers who have spent less.")
    private @Nullable BigDecimal minimumTotal;

    @Override
    public Exit run(Session session) {
        if (limit != null && (all || limit < 1)) {
            throw new BadInputException("Give either --all, or --limit with a number of at least 1.");
        }
        long most = all ? Long.MAX_VALUE : Objects.requireNonNullElse(limit, USUAL_LIMIT);
        Ranking ranking = session.upkeep().lifetimeValue().ranking();
        List<String> currencies = ranking.currencies();
        if (currency != null && !currencies.contains(RankingQuery.top(currency).currency())) {
            session.say("No customer has an invoice in " + currency + ".");
        }
        session.rows(
                RankedCustomer.COLUMNS,
                rows -> ranking.stream(currency, minimumTotal, most, customer -> customer.writeTo(rows)));
        return Exit.DONE;
    }
}
