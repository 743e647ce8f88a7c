package dev.upkeep.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares each feature's messages with the keys that its Java and FXML sources name. */
class MessagesTest {
    private static final Path RESOURCES = Path.of("../ui-resources/src/main/resources/dev/upkeep/ui");
    private static final Path SOURCES = Path.of("src/main/java/dev/upkeep/app/ui");
    private static final Pattern IN_FXML = Pattern.compile("\"%([\\w.-]+)\"");
    private static final Pattern LITERAL = Pattern.compile("\"([\\w.-]+)\"");
    /** A key that is asked for outright, or either of two that a condition chooses from. */
    private static final Pattern ASKED = Pattern.compile("\\b(?:TEXT|KIT|text|messages)\\s*\\.get\\(\\s*"
            + "(?:[^\"?;,]*\\?\\s*\"([\\w.-]+)\"\\s*:\\s*)?\"([\\w.-]+)\"\\s*[,)]");

    static List<String> features() throws IOException {
        try (Stream<Path> folders = Files.list(RESOURCES)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("features")
    void noMessageIsMissing(String feature) throws IOException {
        Set<String> asked = matches(IN_FXML, text(RESOURCES.resolve(feature), ".fxml"));
        assertThat(keys(feature)).containsAll(asked);

        String code = text(SOURCES.resolve(feature), ".java");
        Set<String> known = new HashSet<>(keys(feature));
        for (String borrowed : matches(Pattern.compile("Messages\\.of\\(\"(\\w+)\"\\)"), code)) {
            known.addAll(keys(borrowed));
        }
        assertThat(matches(ASKED, code)).isSubsetOf(known);
    }

    @ParameterizedTest
    @MethodSource("features")
    void noMessageIsUnused(String feature) throws IOException {
        Set<String> named = matches(LITERAL, text(SOURCES.resolve(feature), ".java"));
        named.addAll(matches(IN_FXML, text(RESOURCES.resolve(feature), ".fxml")));
        List<String> prefixes =
                named.stream().filter(name -> name.endsWith(".")).toList();
        assertThat(keys(feature))
                .filteredOn(key -> !named.contains(key) && prefixes.stream().noneMatch(key::startsWith))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("features")
    void everyPatternCanBeFilled(String feature) {
        for (String key : keys(feature)) {
            assertThat(Messages.of(feature).get(key, 1, 2, 3, 4, 5, 6, 7, 8))
                    .as(key)
                    .isNotBlank();
        }
    }

    private static Set<String> keys(String feature) {
        return Messages.of(feature).bundle().keySet();
    }

    private static Set<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .flatMap(match -> IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String text(Path folder, String extension) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(extension)).toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }
}
