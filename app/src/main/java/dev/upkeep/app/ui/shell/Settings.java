package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.home.Home;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the window remembers, in {@code window.properties}. A missing or damaged value takes its default. */
record Settings(int width, int height, boolean maximized, Destination screen, Theme theme) {
    static final int LEAST_WIDTH = 1100;
    static final int LEAST_HEIGHT = 700;

    private static final Logger LOG = LoggerFactory.getLogger(Settings.class);

    static Settings load(Home home) {
        Properties saved = new Properties();
        try (InputStream file = Files.newInputStream(file(home))) {
            saved.load(file);
        } catch (IOException | IllegalArgumentException unreadable) {
            LOG.debug("No window settings", unreadable);
        }
        return new Settings(
                Math.max(LEAST_WIDTH, value(saved, "width", Integer::valueOf, 1280)),
                Math.max(LEAST_HEIGHT, value(saved, "height", Integer::valueOf, 800)),
                value(saved, "maximized", Boolean::valueOf, false),
                value(saved, "screen", Destination::valueOf, Destination.OVERVIEW),
                value(saved, "theme", Theme::valueOf, Theme.SYSTEM));
    }

    void save(Home home) {
        Properties saved = new Properties();
        Map.of("width", width, "height", height, "maximized", maximized, "screen", screen, "theme", theme)
                .forEach((key, value) -> saved.setProperty(key, value.toString()));
        try {
            Files.createDirectories(home.folder());
            try (Writer file = Files.newBufferedWriter(file(home))) {
                saved.store(file, "Upkeep's window");
            }
        } catch (IOException failure) {
            LOG.warn("Could not save the window's settings", failure);
        }
    }

    private static <T> T value(Properties saved, String key, Function<String, T> parse, T otherwise) {
        try {
            return parse.apply(saved.getProperty(key, otherwise.toString()));
        } catch (IllegalArgumentException damaged) {
            return otherwise;
        }
    }

    private static Path file(Home home) {
        return home.folder().resolve("window.properties");
    }
}
