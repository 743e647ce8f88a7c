package dev.upkeep.app.ui.ltv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LifetimeValueJourneyTest {
    @RegisterExtension
    @Order(1)
    final TestApplication app = new TestApplication(2000);

    @RegisterExtension
    @Order(2)
    final TestWindow window = new TestWindow();

    @BeforeEach
    void open() {
        app.execute("""
                select setseed(0.1);
                insert into orders (customer, amount, currency, status, placed_at)
                select 1 + floor(power(random(), 3) * 1800), exp(random() * 5), case when n % 9 = 0 then 'usd' end,
                  case when n % 11 = 0 then 'refunded' else 'paid' end, now() - random() * interval '900 days'
                from generate_series(1, 6000) n;
                update customers set name = '=1+1' where id = 2
                """);
        app.attach(TestApplication.USERS + TestApplication.INVOICES);
        app.complete(app.upkeep().lifetimeValue().snapshot());
        window.open(app.address(), Destination.LIFETIME_VALUE);
        window.await("the ranking", () -> !rows().isEmpty());
    }

    @Test
    void aNewInvoiceChangesTheRankAfterASnapshot() {
        assertThat(window.read(() -> rows().get(0).name())).isEqualTo("Customer 1");
        app.execute("insert into orders (customer, amount) values (1999, 900000)");
        window.awaitText("1 invoice waiting");
        window.screenshots("ltv");
        window.click("Snapshot now");
        window.await("the new leader", () -> rows().get(0).name().equals("Customer 1999"));
        assertThat(window.read(() -> rows().get(1).rank())).isEqualTo(2);
        window.awaitText("No invoices waiting");
        window.click("Snapshots");
        window.awaitText("The beginning");
        window.screenshots("ltv-history");
        window.click("Distribution");
        window.awaitText("Spend to date (EUR)");
        window.screenshots("ltv-distribution");
    }

    @Test
    void filtersSortsAndExports() throws IOException {
        window.click("#minimum");
        window.write("1500");
        int expected = Integer.parseInt(
                app.value(
                        "select count(*) from (select from orders where status = 'paid' and currency is null group by customer having sum(amount) >= 1500) t"));
        window.await("the filtered ranking", () -> rows().size() == expected);
        window.click("Customer");
        window.await("names in order", () -> rows().get(0).name().equals("=1+1"));
        window.click("Export CSV");
        window.awaitText("Saved customers.csv");
        List<String> lines = Files.readAllLines(window.folder().resolve("customers.csv"));
        assertThat(lines).hasSize(expected + 1).anyMatch(line -> line.contains("'=1+1"));
    }

    @Test
    void jumpsToACustomerAndOpensTheirInvoices() {
        window.go(Destination.LIFETIME_VALUE, new UserId("300"));
        window.await(
                "the customer",
                () -> table().getSelectionModel().getSelectedItem() instanceof RankedCustomer row
                        && row.name().equals("Customer 300"));
        window.interact(() -> table().requestFocus());
        window.type(KeyCode.ENTER);
        window.awaitText("spent to date");
        window.awaitText(app.value("select max(id) from orders where customer = 300"));
        window.screenshots("ltv-customer");
    }

    private TableView<?> table() {
        return (TableView<?>) window.stage().getScene().lookup("#ranking");
    }

    private List<RankedCustomer> rows() {
        return table() == null
                ? List.of()
                : table().getItems().stream().map(RankedCustomer.class::cast).toList();
    }
}
