package dev.upkeep.bench;

import dev.upkeep.lifetimevalue.LifetimeValue;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.lifetimevalue.Ranking;
import dev.upkeep.lifetimevalue.RankingQuery;
import dev.upkeep.lifetimevalue.RankingSort;
import dev.upkeep.schema.UserId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Totals, the ranking, and what the trigger costs the application. */
final class LifetimeValueBench {
    private static final String SUMS =
            "select customer, sum(amount) as total, count(*) as invoices, max(placed_at) as last from orders where status = 'paid'";
    private static final String NAMED = "select s.*, name from (%s group by 1) s join customers on id = customer";
    private static final String BY_TOTAL =
            "create unique index on %1$s (customer); create index on %1$s (total, customer);";
    private static final String BY_ALL =
            BY_TOTAL + "create index on %1$s (invoices, customer); create index on %1$s ((total / invoices), customer);"
                    + "create index on %1$s (last, customer); create index on %1$s (name, customer);";
    private static final String SAME = ", indexed for the same five sorts";
    private static final String LEAN = ", indexed by total only";
    private static final int PAGE = 100;

    private final Shop shop;
    private final LifetimeValue feature;

    LifetimeValueBench(Shop shop) {
        this.shop = shop;
        feature = shop.upkeep().lifetimeValue();
    }

    void run() {
        shop.needInvoices();
        firstBuild();
        increment();
        Report.alone("Snapshot with nothing new", Timing.median(9, n -> snapshot()));
        pages();
        shop.execute("drop table full_totals, lean_totals; drop materialized view full_view, lean_view");
        inserts();
    }

    private void firstBuild() {
        String work = "First build of totals";
        double ours = shop.time(this::snapshot);
        shop.execute("create table full_totals as " + NAMED.formatted(SUMS) + " with no data;"
                + BY_ALL.formatted("full_totals"));
        shop.execute("create table lean_totals as " + SUMS + " group by 1 with no data;"
                + BY_TOTAL.formatted("lean_totals"));
        upserts(work, ours, "");
        Report.times(
                work,
                ours,
                "materialized view" + SAME,
                timed("create materialized view full_view as " + NAMED.formatted(SUMS) + ";"
                        + BY_ALL.formatted("full_view")));
        Report.times(
                work,
                ours,
                "materialized view" + LEAN,
                timed("create materialized view lean_view as " + SUMS + " group by 1;"
                        + BY_TOTAL.formatted("lean_view")));
    }

    private void increment() {
        String work = "Snapshot of 1% new invoices";
        String bottom = shop.value("select max(placed_at) from orders");
        shop.execute("insert into orders " + shop.invoiceRows(shop.users / 10, shop.users * 10L, "clock_timestamp()"));
        shop.execute("vacuum analyze orders, full_totals, lean_totals, upkeep.ltv_totals");
        double ours = shop.time(this::snapshot);
        upserts(work, ours, " and placed_at > '" + bottom + "'");
        Report.times(work, ours, "refresh of the view" + SAME, timed("refresh materialized view full_view"));
        Report.times(work, ours, "refresh of the view" + LEAN, timed("refresh materialized view lean_view"));
    }

    private void upserts(String work, double ours, String range) {
        String upsert =
                " on conflict (customer) do update set total = t.total + excluded.total, invoices = t.invoices + excluded.invoices, last = greatest(t.last, excluded.last)";
        Report.times(
                work,
                ours,
                "range upsert" + SAME,
                timed("insert into full_totals as t " + NAMED.formatted(SUMS + range) + upsert));
        Report.times(
                work,
                ours,
                "range upsert" + LEAN,
                timed("insert into lean_totals as t " + SUMS + range + " group by 1" + upsert));
        Report.agree(
                "Totals",
                shop.value(
                        "select sum(hashtext(user_id || ' ' || total || ' ' || invoices)) from upkeep.ltv_totals where invoices > 0"),
                shop.value("select sum(hashtext(customer || ' ' || total || ' ' || invoices)) from lean_totals"));
    }

    private void pages() {
        Ranking ranking = feature.ranking();
        shop.execute("vacuum analyze lean_totals, upkeep.ltv_totals");
        String rival =
                "select id from customers left join lean_totals on customer = id order by coalesce(total, 0) desc, id desc limit "
                        + PAGE;
        double theirs = Timing.median(3, n -> shop.rows(rival));
        Report.agree(
                "Pages",
                ranking.page(RankingQuery.top("EUR"), null, PAGE).stream()
                        .map(row -> row.user().text())
                        .toList(),
                shop.rows(rival));
        List<RankedCustomer> anywhere = shop.rows("select id from customers order by random() limit 41").stream()
                .map(id -> ranking.standings(new UserId(id)).get(0))
                .toList();
        IntStream.range(0, 400).forEach(n -> ranking.page(RankingQuery.top("EUR"), anywhere.get(n % 41), PAGE));
        Report.times(
                "First page of the ranking",
                Timing.median(41, n -> ranking.page(RankingQuery.top("EUR"), null, PAGE)),
                "users left-joined to totals, sorted",
                theirs);
        for (RankingSort sort : RankingSort.values()) {
            RankingQuery query = new RankingQuery("EUR", null, sort, true);
            Report.times(
                    "A page at any depth, by "
                            + sort.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    Timing.median(41, n -> ranking.page(query, anywhere.get(n), PAGE)),
                    "the same",
                    theirs);
        }
    }

    /** The trigger is off and on in turns, so that both sides meet the same table. Neither logs a row. */
    private void inserts() {
        AtomicLong ids = new AtomicLong(shop.users * 20L);
        Timing.Turn insert = connection -> Timing.update(
                connection,
                "insert into orders values (?, ?, 12.5, 'EUR', 'paid', now())",
                shop.idType().equals("uuid") ? UUID.randomUUID() : ids.incrementAndGet(),
                shop.someUser());
        Map<String, List<Double>> rates = Map.of("disable", new ArrayList<>(), "enable", new ArrayList<>());
        Timing.rate(shop, 2, Duration.ofSeconds(2), insert);
        for (int round = 0; round < 5; round++) {
            for (String state : List.of("disable", "enable")) {
                shop.execute("alter table orders " + state + " trigger user");
                rates.get(state).add(Timing.rate(shop, 2, Duration.ofSeconds(1), insert));
            }
        }
        Report.rates(
                "The application's single inserts, 2 clients",
                Timing.percentile(rates.get("enable"), 50),
                "without the trigger",
                Timing.percentile(rates.get("disable"), 50));
        snapshot();
    }

    private void snapshot() {
        shop.complete(feature.snapshot());
    }

    private double timed(String script) {
        return shop.time(() -> shop.execute(script));
    }
}
