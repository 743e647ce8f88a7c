package dev.upkeep.app.cli;

import java.io.Console;
import java.util.Objects;

/** The person at a terminal. An answer is empty if they ended the input. */
public interface Keyboard {
    String ask(String prompt);

    /** Asks without showing what is typed. */
    String askSecret(String prompt);

    static Keyboard of(Console console) {
        return new Keyboard() {
            @Override
            public String ask(String prompt) {
                return Objects.toString(console.readLine("%s", prompt), "");
            }

            @Override
            public String askSecret(String prompt) {
                char[] secret = console.readPassword("%s", prompt);
                return secret == null ? "" : new String(secret);
            }
        };
    }
}
