package dev.upkeep.app.ui.shell;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The user's choice of colours. */
public enum Theme {
    SYSTEM,
    LIGHT,
    DARK;

    Ikon icon() {
        return switch (this) {
            case SYSTEM -> Feather.MONITOR;
            case LIGHT -> Feather.SUN;
            case DARK -> Feather.MOON;
        };
    }
}
