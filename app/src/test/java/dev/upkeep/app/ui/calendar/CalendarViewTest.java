package dev.upkeep.app.ui.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.home.Home;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.stream.IntStream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CalendarViewTest {
    private static final UserId ADA = new UserId("1");

    @RegisterExtension
    final TestApplication app = new TestApplication(12);

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @BeforeEach
    void fill() {
        app.execute("""
                update customers set name = 'Ada Lovelace' where id = 1;
                select setseed(0.5);
                insert into activity (customer, kind, title, happened_at)
                  select 1 + floor(12 * random() ^ 3), 'pushed', 'Change ' || n, now() - 300 * random() * interval '1 day'
                  from generate_series(1, 2500) n;
                insert into activity (customer, kind, title, happened_at) values
                  (1, 'merged', 'Late on a Saturday', '2014-03-29 23:09+01'), (1, 'pushed', 'Gone', '2014-03-30 12:00Z')
                """);
        app.attach("Europe/Paris", TestApplication.USERS + TestApplication.EVENTS);
        app.complete(ContributionCalendar.ROLLUP);
        app.execute("delete from activity where title = 'Gone'");
        window.open(app.address(), Destination.CALENDAR);
        window.awaitText("All users  ·  2,500 contributions in the last 12 months");
    }

    @Test
    void theKeyboardReachesADaysEvents() {
        window.go(Destination.CALENDAR, ADA);
        window.awaitText("Ada Lovelace  ·");
        tabTo(window.find("#span"));
        window.type(KeyCode.DOWN, 3);
        window.awaitText("2 contributions in 2014");
        tabTo(square(LocalDate.of(2014, 12, 31)));
        window.type(KeyCode.HOME).type(KeyCode.RIGHT, 12).type(KeyCode.DOWN, 3);
        assertThat(window.read(() -> focusOwner().queryAccessibleAttribute(AccessibleAttribute.TEXT)))
                .isEqualTo("1 contribution on Saturday, March 29, 2014");
        window.type(KeyCode.ENTER);
        window.awaitText("Late on a Saturday");
        window.awaitText("11:09");
        window.type(KeyCode.DOWN, KeyCode.ENTER);
        window.awaitText("1 event was pruned and its count kept.");
        window.screenshots("calendar-pruned");
    }

    @Test
    void aUserIsFoundAndADayIsHoveredAndClicked() {
        window.screenshots("calendar-all");
        app.complete(app.upkeep().users().indexJob());
        window.click("#pick-user");
        window.write("lovel");
        window.awaitText("Ada Lovelace  ·  c1@example.org");
        window.type(KeyCode.ENTER);
        window.awaitNoText("All users  ·");
        LocalDate busiest = app.upkeep().calendar().activity(ADA).busiestDay().orElseThrow();
        window.moveTo(square(busiest));
        window.awaitText("contributions on " + Words.day(busiest));
        window.clickOn(square(busiest));
        window.awaitText("Change ");
        window.screenshots("calendar-user");
        window.click("#allUsers");
        window.awaitText("All users  ·");
    }

    @Test
    void theCalendarIsSavedAndTheWeeksStartIsRemembered() throws IOException {
        export("Save as PNG…", "calendar.png");
        BufferedImage picture =
                ImageIO.read(window.folder().resolve("calendar.png").toFile());
        assertThat(IntStream.of(picture.getRGB(
                                0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                        .distinct()
                        .count())
                .isGreaterThan(5);
        export("This calendar as CSV…", "calendar.csv");
        assertThat(Files.readAllLines(window.folder().resolve("calendar.csv"))).hasSizeBetween(366, 367);
        export("Every user's days as CSV…", "contributions.csv");
        assertThat(Files.readAllLines(window.folder().resolve("contributions.csv")))
                .contains("1,2014-03-30,1");

        tabTo(window.find("#weekStart"));
        window.interact(
                () -> window.lookup("#weekStart").<DayOfWeek>queryComboBox().setValue(DayOfWeek.WEDNESDAY));
        window.await("the choice to be saved", () -> WeekStart.load(new Home(window.folder())) == DayOfWeek.WEDNESDAY);
    }

    @Test
    void lowDaysAreFoundAndRepaired() {
        app.execute("delete from upkeep.contributions where day = '2014-03-29'");
        window.click("Rollup");
        window.click("#verify");
        window.awaitText("Days lower than the remaining events show: 1.");
        window.screenshots("calendar-check");
        window.click("#repair");
        window.awaitText("No day is lower");
    }

    @Test
    void aPruneIsConfirmedRollsUpFirstAndKeepsTheCounts() {
        app.execute("insert into activity (customer, happened_at) values (1, '2014-03-29 12:00Z')");
        window.click("Pruning");
        window.awaitText("Events are kept for ever");
        window.click("#prune");
        window.awaitText("Delete 2 events?");
        window.screenshots("calendar-confirm");
        window.click("#dialog-confirm");
        window.awaitText("Deleted 2 rows.");
        window.awaitText("Events are kept for 365 days");
        window.screenshots("calendar-pruning");
        assertThat(app.value("select count(*) from activity")).isEqualTo("2500");
        assertThat(app.upkeep().calendar().activity(ADA).on(LocalDate.of(2014, 3, 29)))
                .isEqualTo(2);
        window.click("#keepAll");
        window.awaitText("Events are kept for ever");
    }

    private void export(String item, String file) {
        window.click("#export");
        window.click(item);
        window.awaitText("Saved " + file);
    }

    private Node square(LocalDate day) {
        return window.read(() -> window.lookup((Node node) ->
                        node instanceof DayCell cell && cell.day().equals(day))
                .query());
    }

    private void tabTo(Node node) {
        for (int stops = 0; stops < 40 && !node.equals(window.read(this::focusOwner)); stops++) {
            window.type(KeyCode.TAB);
        }
        assertThat(window.read(this::focusOwner)).isSameAs(node);
    }

    private Node focusOwner() {
        return window.stage().getScene().getFocusOwner();
    }
}
