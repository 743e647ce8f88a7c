package dev.upkeep.lifetimevalue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
    @RegisterExtension
    final TestApplication app = new TestApplication(400);

    private final LifetimeValue feature = app.upkeep().lifetimeValue();
    private final Ranking ranking = feature.ranking();

    @BeforeEach
    void fill() {
        app.execute("""
                select setseed(0.3);
                insert into orders (customer, amount, placed_at)
                select 1 + floor(random() * 350), case n % 4 when 0 then 9.99 when 1 then -random() * 300 else exp(random() * 9) end,
                  date_trunc('month', now() - random() * interval '400 days')
                from generate_series(1, 700) n;
                insert into orders (customer, amount) select n, 1000 + (n % 5) * 0.1 from generate_series(351, 380) n;
                update customers set name = 'Name ' || id % 50
                """);
        app.attach(TestApplication.USERS + TestApplication.INVOICES);
    }

    @Test
    void refusesToShowARankingThatIsNotBuilt() {
        assertThatThrownBy(ranking::currencies).isInstanceOf(RankingNotReadyException.class);
        assertThat(feature.freshness()).isEqualTo(new LifetimeValue.Freshness(false, null, 730));
    }

    @ParameterizedTest
    @CsvSource({"TOTAL,total", "NAME,name", "INVOICES,invoices", "AVERAGE,average", "LAST_INVOICE,last"})
    void pagesFollowPlainSqlInBothDirections(RankingSort sort, String column) {
        app.complete(feature.snapshot());
        app.execute("update orders set amount = amount * 2 where id % 7 = 0");
        app.complete(feature.snapshot());
        for (String direction : List.of("asc", "desc")) {
            RankingQuery query = new RankingQuery("eur", null, sort, direction.equals("desc"));
            List<RankedCustomer> rows = new ArrayList<>(ranking.page(query, null, 37));
            while (rows.size() < 400) {
                rows.addAll(ranking.page(query, rows.get(rows.size() - 1), 37));
            }
            assertThat(rows.stream().map(row -> row.user() + "|" + row.rank()))
                    .containsExactlyElementsOf(
                            app.rows("""
                    select id, rank() over (order by total desc) from (
                      select c.id, name, coalesce(sum(amount), 0) as total, count(o.id) as invoices,
                        round(coalesce(avg(amount), 0), 4) as average, coalesce(max(placed_at), '-infinity') as last
                      from customers c left join orders o on customer = c.id group by 1) t
                    """ + "order by " + column + " " + direction + ", id " + direction));
        }
    }

    @Test
    void figuresFollowPlainSql() {
        app.complete(feature.snapshot());
        SpendSummary summary = ranking.summary("EUR");
        String paying =
                "(select sum(amount) as total, row_number() over (order by sum(amount) desc) as place, count(*) over () as n from orders group by customer having sum(amount) > 0) t";
        assertThat(summary.revenue()).hasToString(app.value("select sum(amount) from orders"));
        assertThat(summary.customers()).isEqualTo(400);
        assertThat(summary.paying()).hasToString(app.value("select count(*) from " + paying));
        assertThat(String.format(Locale.ROOT, "%.6f", summary.topTenthShare()))
                .isEqualTo(app.value(
                        "select round(sum(total) filter (where place <= ceil(n / 10.0)) / sum(total), 6) from "
                                + paying));
        assertThat(summary.distribution())
                .isNotEmpty()
                .allSatisfy(band -> assertThat(band.customers())
                        .hasToString(app.value("select count(*) from " + paying + " where total >= " + band.from()
                                + " and total < " + band.to())));
    }

    @Test
    void minorUnitsFollowEachCurrency() {
        app.execute(
                "truncate orders; insert into orders (customer, amount, currency) values (1, 1234, 'jpy'), (1, 1234, 'KWD'), (1, 1234, ' usd'), (1, 1, 'USD'), (1, 'NaN', 'USD')");
        app.attach(TestApplication.USERS + TestApplication.INVOICES + "minor_units = true");
        app.complete(feature.snapshot());
        assertThat(ranking.standings(new UserId("1")).stream().map(row -> row.total() + " " + row.currency()))
                .containsExactly("12.35 USD", "1234 JPY", "1.234 KWD");
        assertThat(feature.invoices().newest(new UserId("1"), 10))
                .hasSize(5)
                .allMatch(CustomerInvoices.Invoice::counted);
        assertThat(feature.invoices().cumulativeSpend(new UserId("1"), "USD"))
                .singleElement()
                .satisfies(day -> assertThat(day.cumulative()).hasToString("12.35"));
    }

    @Test
    void verifyFindsWhatBypassedTheTriggersAndARecountMendsIt() {
        app.complete(feature.snapshot());
        app.execute("""
                update orders set amount = 1 where id < 50; insert into orders (customer, amount) values (3, 4); delete from customers where id = 9;
                alter table orders disable trigger user; update orders set amount = 5 where customer = 351; alter table orders enable trigger user;
                alter table customers disable trigger user; delete from customers where id = 400; alter table customers enable trigger user
                """);
        List<String> found = new ArrayList<>();
        feature.verify(difference ->
                found.add(difference.user() + " " + difference.problem() + " " + difference.actualTotal()));
        assertThat(found).containsExactly("351 wrong total 5.00", "400 deleted user 0.00");
        feature.requestRecount();
        app.complete(feature.snapshot());
        Recount.assertExact(app);
    }

    @Test
    void followsAttachedAndDroppedPartitionsAndTruncatedUsers() {
        app.execute("""
                alter table orders rename to old_orders;
                create table orders (like old_orders including defaults) partition by range (id);
                create table new_orders partition of orders for values from (1000) to (2000)
                """);
        app.attach(TestApplication.USERS + TestApplication.INVOICES);
        for (String change : List.of(
                "insert into new_orders (id, customer, amount) values (1000, 1, 5)",
                "alter table old_orders alter id drop identity; alter table orders attach partition old_orders for values from (0) to (1000)",
                "drop table new_orders",
                "truncate customers; insert into customers (id, name) values (2, 'Two')")) {
            app.execute(change);
            app.complete(feature.snapshot());
            Recount.assertExact(app);
        }
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"uuid,md5('a')::uuid,timestamp", "text,'O''Hara {1} ?',date", "smallint,7,timestamptz"})
    void takesTheApplicationsOwnTypesAndNames(String idType, String value, String timeType) {
        try (TestApplication other =
                new TestApplication("create schema \"My App\"; create table \"My App\".\"Us{e}r?\" (\"I\"\"d\" "
                        + idType + " primary key, \"select\" text);" + "create table bills (id serial, who " + idType
                        + ", cents integer, \"when\" " + timeType + ")")) {
            other.attach("Europe/Paris", """
                    [users]
                    table = "My App.Us{e}r?"
                    id = 'I"d'
                    name = "select"
                    [invoices]
                    table = "bills"
                    id = "id"
                    user_id = "who"
                    amount = "cents"
                    created_at = "when"
                    """);
            other.complete(other.upkeep().lifetimeValue().snapshot());
            other.execute("insert into \"My App\".\"Us{e}r?\" values (" + value
                    + ", 'A'); insert into bills (who, cents, \"when\") values (" + value + ", 5, now()), (" + value
                    + ", 6, '2001-02-03')");
            other.complete(other.upkeep().lifetimeValue().snapshot());
            other.execute("delete from bills where cents = 5");
            other.complete(other.upkeep().lifetimeValue().snapshot());
            Ranking theirs = other.upkeep().lifetimeValue().ranking();
            RankedCustomer only = theirs.page(RankingQuery.top(""), null, 5).get(0);
            assertThat(only.total()).hasToString("6.00");
            assertThat(only.lastInvoice())
                    .isBetween(Instant.parse("2001-02-02T23:00:00Z"), Instant.parse("2001-02-03T00:00:00Z"));
            assertThat(theirs.standings(only.user())).containsExactly(only);
            assertThat(theirs.page(RankingQuery.top(""), only, 5)).isEmpty();
        }
    }
}
