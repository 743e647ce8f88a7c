package dev.upkeep.bench;

import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.warehouse.Warehouse;

/** The sync into ClickHouse, beside the engine's own copy of the same three tables. */
final class WarehouseBench {
    private final Shop shop;
    private final Warehouse warehouse;
    private final TestClickHouse clickHouse = new TestClickHouse();

    WarehouseBench(Shop shop) {
        this.shop = shop;
        warehouse = shop.upkeep().warehouse();
    }

    void run() {
        shop.catchUp();
        warehouse.connect(clickHouse.address(), false);
        double first = shop.time(this::sync);
        Report.times(
                "Warehouse first load, with reports",
                first,
                "INSERT ... SELECT FROM postgresql(), no reports",
                shop.time(() -> {
                    copy("public", "customers", "id");
                    copy("public", "orders", "id");
                    copy("upkeep", "contributions", "(user_id, day)");
                }));
        agree();
        shop.execute("insert into orders " + shop.invoiceRows(shop.users / 20, shop.users * 30L, "clock_timestamp()"));
        shop.execute(
                "update orders set amount = amount + 1 where id in (select id from orders tablesample bernoulli (0.5))");
        shop.catchUp();
        Report.times("Warehouse sync of 1% changes", shop.time(this::sync), "the first load", first);
        agree();
        warehouse.disconnect();
    }

    private void sync() {
        Run run = shop.upkeep().jobs().runToEnd(warehouse.sync(), new StopSignal());
        Report.agree("The sync's states (" + run.progress().message() + ")", run.state(), RunState.SUCCEEDED);
    }

    private void copy(String schema, String table, String order) {
        DatabaseAddress source = shop.address();
        clickHouse.execute("CREATE TABLE rival_" + table + " ENGINE = ReplacingMergeTree ORDER BY " + order
                + " SETTINGS allow_nullable_key = 1" + " AS SELECT * FROM postgresql('127.0.0.1:" + source.port()
                + "', '" + source.database() + "', '" + table + "', '" + source.user() + "', '', '" + schema + "')");
    }

    private void agree() {
        Report.agree(
                "Revenues",
                shop.value("select sum(total)::numeric(20, 2) from upkeep.report_revenue"),
                shop.value("select sum(amount) from orders where status = 'paid'"));
    }
}
