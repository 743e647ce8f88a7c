package dev.upkeep.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static String shown(boolean terminal) {
        StringWriter err = new StringWriter();
        Messages messages = new Messages(new PrintWriter(err, true), () -> terminal);
        messages.progress("Deleting", 1_000, 4_000);
        messages.progress("Deleting", 1_000, 4_000);
        messages.progress("Recounting", 0, 0);
        messages.say("Done\033[2J");
        return err.toString();
    }

    @Test
    void withoutATerminalProgressIsPlainLines() {
        assertThat(shown(false).lines()).containsExactly("Deleting: 1,000 of 4,000", "Recounting", "Done\uFFFD[2J");
    }

    @Test
    void onATerminalTheBarIsRedrawnAndThenWiped() {
        assertThat(shown(true))
                .startsWith("\r█████░░░░░░░░░░░░░░░  25% Deleting: 1,000 of 4,000\r")
                .contains("\r" + " ".repeat("Recounting".length()) + "\rDone");
    }
}
