package dev.upkeep.bench;

import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.warehouse.Warehouse;
import dev.upkeep.warehouse.pipeline.Stage;
import java.util.function.Supplier;

/** The sync into ClickHouse, beside the engine's own copy of the same three tables. */
final class WarehouseBench {
    private static final String RIVAL = "INSERT ... SELECT FROM postgresql()";

    private final Shop shop;
    private final Warehouse warehouse;
    private final TestClickHouse clickHouse = new TestClickHouse();

    WarehouseBench(Shop shop) {
        this.shop = shop;
        warehouse = shop.upkeep().warehouse();
    }

    /** The rival's reports would be the same queries on as many rows, so it is given the time of Upkeep's last stage. */
    void run() {
        shop.catchUp();
        warehouse.connect(clickHouse.address(), false);
        double first = time(warehouse::sync);
        double reports = time(() -> warehouse.rerunFrom(Stage.FEED_REPORTS));
        double copy = shop.time(() -> {
            copy("public", "customers", "id");
            copy("public", "orders", "id");
            copy("upkeep", "contributions", "(user_id, day)");
        });
        Report.times("Warehouse first load, models only", first - reports, RIVAL, copy);
        Report.times("Warehouse first load, with reports", first, "the same, and the same reports", copy + reports);
        Report.times("Warehouse first load, with reports", first, "the same, no reports", copy);
        agreeWithCopy();
        agreeWithPostgres();

        shop.execute("insert into orders " + shop.invoiceRows(shop.users / 20, shop.users * 30L, "clock_timestamp()"));
        shop.execute(
                "update orders set amount = amount + 1 where id in (select id from orders tablesample bernoulli (0.5))");
        shop.catchUp();
        Report.times("Warehouse sync of 1% changes", time(warehouse::sync), "the first load", first);
        agreeWithPostgres();

        shop.execute("""
                delete from orders where id in (select id from orders tablesample bernoulli (0.3));
                update orders set placed_at = placed_at - interval '40 days'
                where id in (select id from orders tablesample bernoulli (0.6));
                update customers set region = 'moved' where id in (select id from customers tablesample bernoulli (1))
                """);
        shop.catchUp();
        Report.times("Warehouse sync of 1% deletes and moves", time(warehouse::sync), "the first load", first);
        agreeWithPostgres();
        Report.alone("Warehouse sync with nothing new", time(warehouse::sync));
        warehouse.disconnect();
    }

    private double time(Supplier<Run> start) {
        return shop.time(() -> {
            Run run = shop.upkeep().jobs().runToEnd(start.get(), new StopSignal());
            Report.agree("The sync's states (" + run.progress().message() + ")", run.state(), RunState.SUCCEEDED);
        });
    }

    private void copy(String schema, String table, String order) {
        DatabaseAddress source = shop.address();
        clickHouse.execute("CREATE TABLE rival_" + table + " ENGINE = ReplacingMergeTree ORDER BY " + order
                + " SETTINGS allow_nullable_key = 1" + " AS SELECT * FROM postgresql('127.0.0.1:" + source.port()
                + "', '" + source.database() + "', '" + table + "', '" + source.user() + "', '', '" + schema + "')");
    }

    private void agreeWithCopy() {
        Report.agree("The copies", clickHouse.rows("""
                        SELECT (SELECT count() FROM users FINAL), (SELECT (count(), sum(amount)) FROM invoices FINAL),
                          (SELECT (count(), sum(total)) FROM contributions FINAL)"""), clickHouse.rows("""
                        SELECT (SELECT count() FROM rival_customers), (SELECT (count(), sum(amount)) FROM rival_orders),
                          (SELECT (count(), sum(counted)) FROM rival_contributions)"""));
    }

    private void agreeWithPostgres() {
        Report.agree(
                "Revenues",
                shop.rows(
                        "select tenant, month, total::numeric(20, 2), invoices from upkeep.report_revenue order by 1, 2"),
                shop.rows("""
                        select region, date_trunc('month', placed_at at time zone 'Europe/Paris')::date, sum(amount), count(*)
                        from orders join customers c on c.id = customer where status = 'paid' group by 1, 2 order by 1, 2
                        """));
        Report.agree(
                "Active users",
                shop.rows(
                        "select tenant, month, sum(users) from upkeep.report_activity where month is not null group by 1, 2 order by 1, 2"),
                shop.rows("""
                        select region, month, count(*) from customers join (
                          select customer as id, date_trunc('month', placed_at at time zone 'Europe/Paris')::date as month
                          from orders where status = 'paid'
                          union select customer, date_trunc('month', happened_at at time zone 'Europe/Paris')::date from activity
                          union select user_id, date_trunc('month', day)::date from upkeep.recorded_contributions
                        ) active using (id) group by 1, 2 order by 1, 2
                        """));
    }
}
