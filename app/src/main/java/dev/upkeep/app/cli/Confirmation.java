package dev.upkeep.app.cli;

import dev.upkeep.database.BadInputException;
import dev.upkeep.export.TerminalText;
import picocli.CommandLine.Option;

/** The {@code --yes} option, as a mixin for each command that changes the application's tables. */
public final class Confirmation {
    @Option(
            names = {"-y", "--yes"},
            description = "Go ahead without asking.")
    private boolean yes;

    /** Whether {@code --yes} was given, so that a question that is costly to word can be left out. */
    public boolean isGiven() {
        return yes;
    }

    /** Returns only if the user agrees, by {@code --yes} or at the terminal; otherwise the command exits 2. */
    public void require(Session session, String question) {
        if (yes) {
            return;
        }
        Keyboard keyboard = session.keyboard()
                .orElseThrow(() -> new BadInputException(
                        question + " There is no terminal to ask on, so nothing was changed; add --yes to go ahead."));
        if (!keyboard.ask(TerminalText.lines(question) + " [y/N] ").strip().matches("(?i)y|yes")) {
            throw new BadInputException("Nothing was changed.");
        }
    }
}
