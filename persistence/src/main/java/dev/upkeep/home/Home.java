package dev.upkeep.home;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The folder for settings, logs and the demo database. Whoever writes there first creates it. */
public record Home(Path folder) {
    public Home {
        folder = folder.toAbsolutePath().normalize();
    }

    /** The folder that {@code UPKEEP_HOME} names, or else the platform's folder for an application's data. */
    public static Home fromEnvironment() {
        return of(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Home of(Map<String, String> environment, String system, Path user) {
        return new Home(
                variable(environment, "UPKEEP_HOME").orElseGet(() -> platformFolder(environment, system, user)));
    }

    public Path logFolder() {
        return folder.resolve("logs");
    }

    private static Path platformFolder(Map<String, String> environment, String system, Path user) {
        if (system.startsWith("Windows")) {
            return variable(environment, "LOCALAPPDATA")
                    .orElse(user.resolve("AppData/Local"))
                    .resolve("Upkeep");
        }
        if (system.startsWith("Mac")) {
            return user.resolve("Library/Application Support/Upkeep");
        }
        return variable(environment, "XDG_DATA_HOME")
                .orElse(user.resolve(".local/share"))
                .resolve("upkeep");
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
