package dev.upkeep.app.cli.warehouse;

import dev.upkeep.database.BadInputException;
import java.util.List;
import java.util.function.Function;

/** Reads a word that must name one of a few constants, whose names hold hyphens. */
final class Choice {
    private Choice() {}

    static <T> T of(String kind, String typed, List<T> choices, Function<T, String> label) {
        return choices.stream()
                .filter(choice -> label.apply(choice).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no " + kind + " \"" + typed + "\"; choose one of "
                        + String.join(", ", choices.stream().map(label).toList()) + "."));
    }
}
