package dev.upkeep.app.ui.users;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.access.Level;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UsersJourneyTest {
    private static final UserId STEPHEN = new UserId("9004");

    @RegisterExtension
    final TestApplication shop = new TestApplication(300);

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @BeforeEach
    void fill() {
        shop.execute("""
                insert into customers (id, name, email, region) values
                  (9004, 'Stephen Smith', 'stephen_smith@example.com', 'Leeds'),
                  (9005, 'Stefano Schmidt', 'stefano@example.it', 'Turin');
                insert into orders (customer, amount, currency, status, placed_at)
                  select 9004, n * 10, case when n = 1 then 'USD' else 'EUR' end,
                    case when n = 2 then 'refunded' else 'paid' end, now() - n * interval '9 days'
                  from generate_series(1, 12) n;
                insert into orders (customer, amount, currency) values (1, 5000, 'EUR');
                insert into activity (customer, happened_at)
                  select 9004, now() - (n * n % 331) * interval '1 day' from generate_series(1, 500) n;
                insert into messages (customer, body, sent_at, read_at) values
                  (9004, 'Your parcel is on its way', now() - interval '2 hours', null),
                  (9004, 'A new sign-in from Leeds', now() - interval '1 day', null),
                  (9004, 'Your refund was paid', now() - interval '3 days', now()),
                  (9004, 'Long expired', now() - interval '9 years', now() - interval '9 years')
                """);
    }

    @Test
    void fromAMisspeltNameToTheUsersPageAndBackByKeyboard() {
        attach(TestApplication.EVERYTHING);
        shop.complete(shop.upkeep().lifetimeValue().snapshot());
        window.open(shop.address(), Destination.OVERVIEW);

        window.push(KeyCode.SHORTCUT, KeyCode.K);
        window.awaitText("Customer 1");
        window.screenshots("users-all");
        window.write("steven smyth");
        window.awaitText("Stefano Schmidt");
        window.screenshots("users-search");
        window.push(KeyCode.ENTER);

        window.awaitText("Rank 2 · 10 invoices");
        window.awaitText("Your parcel is on its way");
        window.awaitText("Open in Calendar");
        window.await("the year's total", () -> window.texts().contains("500"));
        assertThat(window.texts()).contains("stephen_smith@example.com").doesNotContain("Long expired");
        window.screenshots("user");
        ScrollPane page = (ScrollPane) window.find("#scroll");
        window.push(KeyCode.PAGE_DOWN);
        window.await("the page to scroll", () -> page.getVvalue() > 0);

        window.push(KeyCode.ALT, KeyCode.LEFT);
        window.awaitText("Stefano Schmidt");
        window.push(KeyCode.DOWN).push(KeyCode.DOWN).push(KeyCode.ENTER);
        window.awaitText("Turin");
        assertThat(window.texts()).doesNotContain("Your parcel is on its way");
    }

    @Test
    void backReturnsToTheSamePlaceInTheList() {
        attach(TestApplication.USERS);
        window.open(shop.address(), Destination.USERS);
        window.awaitText("Customer 1");
        TableView<?> table = (TableView<?>) window.find("#user-results");
        window.interact(() -> {
            table.scrollTo(49);
            table.getSelectionModel().select(49);
            table.requestFocus();
        });

        window.push(KeyCode.ENTER);
        window.awaitText("region2");
        assertThat(window.texts()).doesNotContain("Invoices", "Activity", "Recount alerts", "Unviewed alerts");
        window.push(KeyCode.ALT, KeyCode.LEFT);

        window.awaitText("Customer 52");
        assertThat(window.read(table::isFocused)).isTrue();
        assertThat(window.read(() -> table.getSelectionModel().getSelectedIndex()))
                .isEqualTo(49);
    }

    @Test
    void anAdminRecountsAndMarksAlertsViewed() {
        attach(TestApplication.USERS + TestApplication.BADGE + TestApplication.ALERTS);
        window.open(shop.address(), Destination.USERS);
        window.go(Destination.USER, STEPHEN);
        window.awaitText("Your parcel is on its way");
        shop.execute("update customers set unread = 77 where id = 9004");

        window.click("Recount alerts");
        awaitBadge("2");
        window.click("Mark viewed");
        awaitBadge("1");
        window.click("Mark all viewed");
        window.click("Mark as viewed");
        awaitBadge("0");
        window.awaitNoText("Mark all viewed");
    }

    @Test
    void aViewerSeesEverythingAndIsOfferedNoAction() {
        attach(TestApplication.EVERYTHING);
        String viewer = shop.createRole("viewer");
        shop.upkeep().grants().grant(Level.VIEWER, viewer);
        window.open(shop.address(viewer), Destination.USERS);
        window.go(Destination.USER, STEPHEN);

        window.awaitText("The ranking is not built yet");
        window.awaitText("Your parcel is on its way");
        assertThat(window.texts()).doesNotContain("Recount alerts", "Mark viewed", "Mark all viewed");

        window.go(Destination.USER, new UserId("123456"));
        window.awaitText("This user no longer exists");
    }

    private void attach(String sections) {
        shop.attach(sections);
        shop.execute("update upkeep.alert_settings set viewed_days = 90");
        shop.complete(shop.upkeep().users().indexJob());
    }

    private void awaitBadge(String count) {
        window.await(
                "a badge of " + count,
                () -> shop.value("select unread from customers where id = 9004").equals(count));
    }
}
