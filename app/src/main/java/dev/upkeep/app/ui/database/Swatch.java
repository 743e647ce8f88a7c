package dev.upkeep.app.ui.database;

import java.util.Arrays;

/** The colours that a connection can be marked with. */
enum Swatch {
    NONE(""),
    RED("#e5484d"),
    ORANGE("#e08a1e"),
    GREEN("#2da44e"),
    BLUE("#218bff"),
    PURPLE("#a371f7");

    final String colour;

    Swatch(String colour) {
        this.colour = colour;
    }

    static Swatch of(String colour) {
        return Arrays.stream(values())
                .filter(swatch -> swatch.colour.equals(colour))
                .findFirst()
                .orElse(NONE);
    }
}
