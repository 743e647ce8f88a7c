package dev.upkeep.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.Upkeep;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.home.Home;
import dev.upkeep.testkit.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShellTest {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @Test
    void aFailedStartIsExplainedAndCanBeTriedAgain() {
        AtomicInteger attempts = new AtomicInteger();
        window.start(progress -> {
            if (attempts.incrementAndGet() == 1) {
                throw new UpkeepException("Cannot connect; check that the server is running.");
            }
            return Upkeep.open(database.address());
        });
        window.awaitText("Cannot connect; check that the server is running.");
        window.screenshots("startup-failed");
        window.click("Try again");
        window.awaitText(database.address().user());
        assertThat(window.read(() -> window.stage().getTitle())).startsWith("Upkeep");
    }

    @Test
    void afterAFailedFirstStartAnotherDatabaseCanBeChosen() {
        window.start(progress -> {
            throw new UpkeepException("Cannot connect; check that the server is running.");
        });
        window.click("Choose another database");
        window.click("Back");
        window.click("Choose another database");
        TextField url = (TextField) window.find("#url");
        window.interact(() -> url.setText(database.address().toString()));
        window.await("the form to fill", () -> url.getText().isEmpty());
        window.screenshots("startup-choice");
        window.click("Save and connect");
        window.awaitText("This database is not attached yet");
    }

    @Test
    void theFocusFollowsShortcutsAndArrowsAndShowsItsRing() {
        window.open(database.address(), Destination.OVERVIEW);
        window.push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        awaitRing("#go-calendar");
        window.push(KeyCode.DOWN);
        awaitRing("#go-alerts");
        window.push(KeyCode.ENTER);
        awaitSelected("#go-alerts");
    }

    @Test
    void screensExplainThemselvesBeforeAttachingAndBackRetracesTheWay() {
        window.open(database.address(), Destination.CALENDAR);
        window.awaitText("This database is not attached yet");
        window.screenshots("unattached");
        window.click("#go-alerts");
        window.push(KeyCode.SHORTCUT, KeyCode.K);
        awaitSelected("#go-users");
        window.push(KeyCode.ALT, KeyCode.LEFT);
        awaitSelected("#go-alerts");
        window.push(KeyCode.ALT, KeyCode.LEFT);
        awaitSelected("#go-calendar");
    }

    @Test
    void remembersItsSizeScreenAndTheme() {
        window.open(database.address(), Destination.JOBS);
        window.interact(() -> {
            window.shell().theme().set(Theme.DARK);
            window.stage().setWidth(1300);
        });
        window.close();
        assertThat(Settings.load(new Home(window.folder())))
                .isEqualTo(new Settings(1300, 700, false, Destination.JOBS, Theme.DARK));
    }

    @Test
    void damagedSettingsFallBackOneByOne() throws IOException {
        Files.writeString(
                window.folder().resolve("window.properties"), "width=wide\nheight=3\nscreen=GONE\ntheme=DARK");
        assertThat(Settings.load(new Home(window.folder())))
                .isEqualTo(new Settings(1280, 700, false, Destination.OVERVIEW, Theme.DARK));
    }

    private void awaitRing(String item) {
        Node node = window.find(item);
        window.await(
                "a ring on " + item,
                () -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass("focus-visible")));
    }

    private void awaitSelected(String item) {
        ToggleButton button = (ToggleButton) window.find(item);
        window.await(item, button::isSelected);
    }
}
