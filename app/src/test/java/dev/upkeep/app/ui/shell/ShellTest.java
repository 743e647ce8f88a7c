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

    private void awaitSelected(String item) {
        ToggleButton button = (ToggleButton) window.find(item);
        window.await(item, button::isSelected);
    }
}
