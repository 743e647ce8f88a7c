package dev.upkeep.app.ui.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.access.Level;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.jobs.Job;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import javafx.scene.Node;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GrantedScreensTest {
    @RegisterExtension
    @Order(1)
    final TestApplication shop = new TestApplication(3);

    @RegisterExtension
    @Order(2)
    final TestWindow window = new TestWindow();

    @ParameterizedTest
    @EnumSource(names = {"VIEWER", "ADMIN"})
    void noScreenReadsWhatTheRoleMayNot(Level level) {
        shop.execute("insert into orders (customer, amount) values (1, 5); insert into activity (customer) values (1);"
                + " insert into messages (customer) values (1)");
        shop.attach(TestApplication.EVERYTHING);
        shop.upkeep().jobs().all().stream().filter(Job::isUnattended).forEach(shop::complete);
        String role = shop.createRole(level.label());
        shop.upkeep().grants().grant(level, role);
        window.open(shop.address(role), Destination.DATABASE);

        for (Destination destination : Destination.values()) {
            if (destination == Destination.USER) {
                window.go(destination, new UserId("1"));
            } else {
                window.go(destination);
            }
            window.await(
                    destination + " to load",
                    () -> window.lookup(".spinner-small").queryAll().stream().noneMatch(GrantedScreensTest::inView));
            assertThat(window.texts()).as(destination.name()).noneMatch(text -> text.contains("permission denied"));
        }
    }

    private static boolean inView(Node node) {
        return node.isVisible() && (node.getParent() == null || inView(node.getParent()));
    }
}
