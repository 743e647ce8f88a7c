package dev.upkeep.app.ui.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestClickHouse;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WarehouseJourneyTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(300);

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @BeforeEach
    void attach() {
        shop.execute("""
                insert into orders (customer, amount, placed_at)
                select c, 20 + c % 50, timestamptz '2024-01-10Z' + (c % 14 + later) * interval '1 month'
                from generate_series(1, 300) c, generate_series(0, 13) later
                where c % 14 + later < 14 and (later = 0 or (c * 37 + later * 11) % 100 < 70 - later * 4);
                """);
        shop.attach(TestApplication.USERS + TestApplication.INVOICES);
    }

    @Test
    void anAdminConnectsWatchesTheStagesAndExportsAReport() throws IOException {
        window.open(shop.address(), Destination.WAREHOUSE);
        window.awaitText("No warehouse is connected");
        connect("localhost");
        window.awaitText("Write the ClickHouse address as");
        window.screenshots("warehouse-connect");

        connect(clickHouse.url());
        window.awaitText("Succeeded");
        window.awaitText(
                Formats.number(300 + Long.parseLong(shop.value("select count(*) from orders"))) + " rows sent");
        window.screenshots("warehouse-pipeline");

        window.click("Reports");
        window.awaitText(revenue("true"));
        window.screenshots("warehouse-revenue");
        window.click("Cohorts");
        window.awaitText("100%");
        window.screenshots("warehouse-cohorts");
        window.click("Active users");
        window.click("Export CSV");
        window.awaitText("Saved active-users.csv");
        assertThat(Files.readAllLines(window.folder().resolve("active-users.csv")))
                .hasSize(1 + 12 * 3);

        shop.execute("alter table orders rename amount to price");
        window.click("Pipeline");
        window.click("Sync now");
        window.awaitText("Failed");
        window.awaitText("upkeep attach");
        window.screenshots("warehouse-failed");
    }

    @Test
    void aReporterSeesItsTenantsUntilTheGrantIsRevoked() {
        String role = shop.createRole("reporter");
        shop.upkeep().warehouse().connect(clickHouse.address(), false);
        shop.complete(shop.upkeep().warehouse().job());
        shop.upkeep().grants().grantReporter(role, List.of("region0", "region1"));

        window.open(shop.address(role), Destination.WAREHOUSE);
        window.awaitText(revenue("customer % 3 < 2"));
        assertThat(window.texts()).doesNotContain("Sync now", "Pipeline");

        window.click("All tenants");
        window.awaitText("region1");
        assertThat(window.texts()).doesNotContain("region2");
        CheckBox first = (CheckBox) window.find(".check-box");
        window.read(() -> {
            first.fire();
            return first;
        });
        window.click("Apply");
        window.awaitText(revenue("customer % 3 = 0"));
        window.screenshots("warehouse-reporter");

        shop.upkeep().grants().revoke(role);
        window.awaitText("No tenant is granted to this role");
    }

    private void connect(String url) {
        TextField field = (TextField) window.find("#url");
        window.read(() -> {
            field.setText(url);
            return url;
        });
        window.click("Connect and load");
    }

    private String revenue(String where) {
        String total = shop.value("select sum(amount) from orders where placed_at >= '2024-03-01Z' and " + where);
        return Formats.money(new BigDecimal(total), "EUR");
    }
}
