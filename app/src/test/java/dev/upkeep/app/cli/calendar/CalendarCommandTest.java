package dev.upkeep.app.cli.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli;
import dev.upkeep.testkit.TestApplication;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarCommandTest {
    private static final String MAPPING = TestApplication.USERS + TestApplication.EVENTS;

    @RegisterExtension
    final TestApplication app = new TestApplication(3);

    @TempDir
    Path home;

    private TestCli cli;

    @BeforeEach
    void attach() {
        app.execute(
                "insert into activity (customer, happened_at) values (1, '2025-03-29 22:09Z'), (2, '2020-01-01 12:00Z')");
        app.attach("Europe/Paris", MAPPING);
        cli = new TestCli(app.address(), home);
    }

    @Test
    void countedAndRecordedContributionsAreShownAndExported() {
        cli.succeed("calendar", "rollup");
        cli.succeed("calendar", "record", "1", "--at", "2025-03-29T23:30:00Z", "--count", "4");
        assertThat(cli.csv("calendar", "show", "1", "--from", "2025-03-28", "--to", "2025-03-30"))
                .containsExactly("day,contributions", "2025-03-28,0", "2025-03-29,1", "2025-03-30,4");
        assertThat(cli.csv("calendar", "export"))
                .containsExactly("user_id,day,contributions", "1,2025-03-29,1", "1,2025-03-30,4", "2,2020-01-01,1");
        cli.succeed("calendar", "record", "3");
        assertThat(cli.csv("calendar", "show", "3"))
                .hasSizeBetween(366, 367)
                .filteredOn(line -> line.endsWith(",1"))
                .hasSize(1);
    }

    @Test
    void verifyFailsUntilItRepairs() {
        cli.succeed("calendar", "rollup");
        cli.succeed("calendar", "verify");
        app.execute("update upkeep.contributions set counted = 0 where user_id = 2");
        TestCli.Outcome found = cli.run("--format", "csv", "calendar", "verify");
        assertThat(found.status()).isEqualTo(1);
        assertThat(found.out()).contains("2,2020-01-01,1");
        cli.succeed("calendar", "verify", "--repair");
        cli.succeed("calendar", "verify");
    }

    @Test
    void aDryRunChangesNothingAndAPruneKeepsTheCounts() {
        app.execute("insert into activity (customer) values (3)");
        List<String> days = cli.csv("calendar", "export");
        assertThat(cli.succeed("calendar", "prune-events", "--older-than-days", "30", "--dry-run")
                        .err())
                .contains("would delete 2 events");
        assertThat(app.value("select count(*) from activity")).isEqualTo("3");
        cli.succeed("calendar", "prune-events", "--older-than-days", "30", "--yes");
        assertThat(app.rows("select customer from activity")).containsExactly("3");
        assertThat(cli.csv("calendar", "export")).isEqualTo(days);
    }

    @Test
    void attachSaysWhatCannotMoveBeforeItAsks() throws IOException {
        cli.succeed("calendar", "record", "1", "--count", "7");
        Path mapping = Files.writeString(home.resolve("tokyo.toml"), "time_zone = \"Asia/Tokyo\"\n" + MAPPING);
        TestCli.Outcome declined = cli.typing("n").run("attach", "--mapping", mapping.toString());
        assertThat(declined.err()).containsSubsequence("7 recorded directly", "[y/N]");
    }

    @ParameterizedTest
    @CsvSource({
        "show 99, No user has the id",
        "show 1 --from 2025-02-30, not a day",
        "show 1 --from 2025-02-02 --to 2025-02-01, is after the last",
        "show 1 --to +99999-01-01, years 1 to 9999",
        "prune-events --older-than-days 0 --yes, from 1 to 36",
        "prune-events --older-than-days 30, add --yes",
        "record x, No user has the id",
        "record 1 --count 0, count must be",
        "record 1 --at 2025-01-01T10:00, with an offset",
    })
    void badInputIsNamed(String command, String cause) {
        TestCli.Outcome outcome = cli.run(("calendar " + command).split(" ", -1));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause);
    }
}
