package dev.upkeep.app.ui.shell;

import dev.upkeep.Upkeep;
import dev.upkeep.app.Opener;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import dev.upkeep.testkit.TestServer;
import java.sql.Connection;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ConnectionJourneyTest {
    @RegisterExtension
    final TestApplication application = new TestApplication(5);

    @RegisterExtension
    final TestWindow window = new TestWindow();

    @Test
    void aBannerShowsWhileTheConnectionIsLostAndClearsByItself() {
        application.attach(TestApplication.EVERYTHING);
        window.open(application.address(), Destination.JOBS);
        Connection survivor = application.session();
        String database = application.address().database();
        String role = application.address().user();

        TestDatabase.execute(survivor, "revoke connect on database " + database + " from public, " + role);
        window.await("the banner", () -> {
            TestDatabase.execute(
                    survivor,
                    "select pg_terminate_backend(pid) from pg_stat_activity where usename = user and pid <> pg_backend_pid()");
            return window.texts().stream().anyMatch(text -> text.contains("connection to the database is lost"));
        });
        window.screenshots("connection-lost");

        TestDatabase.execute(survivor, "grant connect on database " + database + " to " + role);
        window.awaitNoText("connection to the database is lost");
        window.awaitNoText("could not be loaded");
    }

    @Test
    void everyScreenOpensFromTheKeyboard() {
        application.attach(TestApplication.EVERYTHING);
        window.open(application.address(), Destination.JOBS);
        for (int place = 1; place <= 8; place++) {
            window.push(KeyCode.SHORTCUT, KeyCode.valueOf("DIGIT" + place));
            String title = List.of(Destination.values()).get(place - 1).title();
            window.await(title, () -> Collections.frequency(window.texts(), title) > 1);
        }
    }

    @Test
    void followsAnAttachMadeElsewhereAndExplainsWhatIsNotMapped() {
        window.open(application.address(), Destination.LIFETIME_VALUE);
        window.awaitText("This database is not attached yet");
        application.attach(TestApplication.USERS);
        window.awaitText("No invoices table is mapped");
    }

    @Test
    void switchesDatabaseAndComesBackFromOneThatWillNotOpen() {
        TestDatabase other = application.closeLater(new TestDatabase());
        window.open(application.address(), Destination.JOBS);
        window.interact(() -> window.shell().switchTo(Opener.at(other.address()), "staging_eu", "#db61a2"));
        window.awaitText("staging_eu");
        window.awaitText(other.address().user());

        DatabaseAddress gone =
                TestServer.address("no_such_database", other.address().user());
        window.interact(() -> window.shell().switchTo(Opener.at(gone), "", ""));
        window.click("Back to the last database");
        window.awaitText("staging_eu");
    }

    @Test
    void asksForAPasswordWhenThatMayHelp() {
        window.start(new Locked(application.address(), ""));
        window.click("#password");
        window.screenshots("password");
        window.write("sesame").push(KeyCode.ENTER);
        window.awaitText(application.address().user());
    }

    private record Locked(DatabaseAddress address, String password) implements Opener {
        @Override
        public Upkeep open(Consumer<Opener.Progress> progress) {
            if (!password.equals("sesame")) {
                throw new UpkeepException("Cannot log in.", new java.sql.SQLException("refused", "28P01"));
            }
            return Upkeep.open(address);
        }

        @Override
        public Opener withPassword(String given) {
            return new Locked(address, given);
        }
    }
}
