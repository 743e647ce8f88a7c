package dev.upkeep.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HomeTest {
    private static final Path USER = Path.of("ann").toAbsolutePath();

    @Test
    void followsThePlatformUnlessOverridden() {
        assertThat(Home.of(Map.of("UPKEEP_HOME", ""), "Linux", USER).folder())
                .isEqualTo(USER.resolve(".local/share/upkeep"));
        assertThat(Home.of(Map.of(), "Mac OS X", USER).folder())
                .isEqualTo(USER.resolve("Library/Application Support/Upkeep"));
        assertThat(Home.of(Map.of(), "Windows 11", USER).folder()).isEqualTo(USER.resolve("AppData/Local/Upkeep"));
        assertThat(Home.of(Map.of("UPKEEP_HOME", "ann/here"), "Linux", USER).folder())
                .isEqualTo(USER.resolve("here"));
    }
}
