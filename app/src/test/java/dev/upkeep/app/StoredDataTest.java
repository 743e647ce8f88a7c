package dev.upkeep.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.Upkeep;
import dev.upkeep.app.cli.TestCli;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.connections.Keychain;
import dev.upkeep.connections.SavedConnections;
import dev.upkeep.home.Home;
import dev.upkeep.testkit.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens what each release stored. A release's folder holds a {@code pg_dump --inserts} of a database in use, its
 * mapping, its home folder, and what that release printed. Add a folder for each release, and never edit one.
 */
class StoredDataTest {
    private static final Path RELEASES = Path.of("src/test/stored");

    @RegisterExtension
    @Order(1)
    final TestDatabase database = new TestDatabase();

    @RegisterExtension
    @Order(2)
    final TestWindow window = new TestWindow();

    @ParameterizedTest
    @ValueSource(strings = "1.0.0")
    void everythingIsWhole(String release) throws IOException {
        Path stored = RELEASES.resolve(release);
        TestDatabase.execute(database.session(), Files.readString(stored.resolve("database.sql")));
        PathUtils.copyDirectory(stored.resolve("home"), window.folder());
        TestCli cli = new TestCli(database.address(), window.folder());

        cli.succeed("attach", "--mapping", stored.resolve("mapping.toml").toString(), "--yes");
        assertThat(String.join("\n", cli.csv("jobs", "list")))
                .contains("ltv-snapshot", "alerts-prune", "calendar-prune-events");
        assertThat(String.join("\n", cli.csv("jobs", "schedule"))).contains("30 3 * * *");
        cli.succeed("ltv", "snapshot");
        cli.succeed("calendar", "rollup");
        cli.succeed("users", "index");
        for (String command : List.of("ltv top --all", "calendar export", "alerts settings", "users search zoe")) {
            assertThat(cli.csv(command.split(" ", -1)))
                    .containsExactlyElementsOf(
                            Files.readAllLines(stored.resolve(command.replaceAll("\\W+", "-") + ".csv")));
        }

        assertThat(new SavedConnections(new Home(window.folder()), Keychain.ofSystem()).all())
                .singleElement()
                .satisfies(saved -> assertThat(saved.name() + " " + saved.address())
                        .isEqualTo("Shop postgresql://support@localhost:5432/shop"));
        window.start(progress -> Upkeep.open(database.address()));
        window.awaitText("Paying customers");
        window.awaitText("Dark theme");
    }
}
