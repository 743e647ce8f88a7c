package dev.upkeep.app.cli;

/** The person at a terminal. An answer is empty if they ended the input. */
public interface Keyboard {
    String ask(String prompt);

    /** Asks without showing what is typed. */
    String askSecret(String prompt);
}
