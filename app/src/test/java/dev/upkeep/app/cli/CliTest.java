package dev.upkeep.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli.Outcome;
import dev.upkeep.testkit.TestApplication;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CliTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    private TestCli cli;
    private Path mapping;

    @BeforeEach
    void writeMapping(@TempDir Path home) throws IOException {
        cli = new TestCli(shop.address(), home);
        mapping = Files.writeString(home.resolve("m.toml"), "time_zone = \"UTC\"\n" + TestApplication.EVERYTHING);
    }

    private boolean isAttached() {
        return shop.value("select to_regnamespace('upkeep') is not null").equals("t");
    }

    @Test
    void attachChangesNothingUntilSomeoneAgrees() {
        assertThat(cli.succeed("attach", "--mapping=" + mapping, "--print-sql").out())
                .containsIgnoringCase("create schema upkeep");
        Outcome unasked = cli.run("attach", "--mapping=" + mapping);
        assertThat(unasked.status()).isEqualTo(2);
        assertThat(unasked.err()).contains("--yes");
        assertThat(cli.typing("").run("attach", "--mapping=" + mapping).status())
                .isEqualTo(2);
        assertThat(isAttached()).isFalse();

        cli.typing("y").succeed("attach", "--mapping=" + mapping);
        assertThat(isAttached()).isTrue();
        assertThat(cli.succeed("attach", "--mapping=" + mapping, "--yes").out()).isEmpty();
    }

    @Test
    void aWrongMappingIsOneSentence() throws IOException {
        Files.writeString(mapping, Files.readString(mapping).replace("\"placed_at\"", "\"placed\""));
        Outcome outcome = cli.run("attach", "--mapping=" + mapping, "--yes");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains("placed_at");
        assertThat(isAttached()).isFalse();
    }

    @Test
    void theDatabaseOptionGoesBeforeOrAfterTheCommand() {
        String missing = "--db=" + shop.address().toString().replace("@", ":secret@") + "_missing";
        for (Outcome outcome : new Outcome[] {
            cli.run(missing, "attach", "--mapping=" + mapping), cli.run("attach", "--mapping=" + mapping, missing)
        }) {
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.err()).hasLineCount(1).contains("_missing").doesNotContain("secret");
        }
    }

    @Test
    void aRefusedLoginAsksOnceForAPassword() {
        Outcome outcome = cli.typing("secret").run("--db=" + shop.address("nobody"), "attach", "--mapping=" + mapping);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err())
                .startsWith("Password for ")
                .contains("Cannot log in")
                .doesNotContain("secret");
    }

    @Test
    void misuseExitsTwoAndQuotesNoPassword() {
        assertThat(cli.run("atach").err()).startsWith("Not understood: 'atach'. Did you mean attach?");
        assertThat(cli.run("ltv", "top", "--min-total", "1,000").err()).contains("'1,000' is not a plain amount");
        assertThat(cli.run("ltv", "top", "--limit", "ten").err()).contains("'ten' is not a whole number");
        Outcome misplaced = cli.run("postgresql://ann:secret@localhost/shop");
        assertThat(misplaced.status()).isEqualTo(2);
        assertThat(misplaced.err()).doesNotContain("secret");
        assertThat(cli.run("--db=").status()).isEqualTo(2);
    }

    @Test
    void noCommandOpensTheWindow() {
        assertThat(cli.succeed().out()).isEqualTo("window on " + shop.address());
    }

    @Test
    void helpAndCompletionListTheCommands() {
        assertThat(cli.succeed("attach", "--help").out()).contains("--mapping", "--db");
        assertThat(cli.succeed("completion").out()).contains("attach", "--print-sql");
    }
}
