package dev.upkeep.app.ui.kit;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The words of one feature, from {@code dev/upkeep/ui/FEATURE/messages.properties}. */
public record Messages(ResourceBundle bundle) {
    static final Messages KIT = of("kit");

    public static Messages of(String feature) {
        return new Messages(ResourceBundle.getBundle("dev.upkeep.ui." + feature + ".messages"));
    }

    /** Fills a {@link MessageFormat} pattern, in which an apostrophe is just an apostrophe. */
    public String get(String key, Object... values) {
        String pattern = bundle.getString(key);
        return values.length == 0 ? pattern : MessageFormat.format(pattern.replace("'", "''"), values);
    }

    /** The message of an enum constant: {@code state.} and {@code PAUSED} give the key {@code state.paused}. */
    public String name(String prefix, Enum<?> constant) {
        return get(prefix + constant.name().toLowerCase(Locale.ROOT));
    }
}
