package dev.upkeep.users;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Orders names by how few letters must change to give the words that were typed. */
final class Likeness {
    private final List<String> typed;
    private final Map<String, Integer> distances = new HashMap<>();

    Likeness(String text) {
        typed = words(text);
    }

    int distance(String name) {
        return distances.computeIfAbsent(name, this::measure);
    }

    private int measure(String name) {
        List<String> words = words(name);
        return typed.stream()
                .mapToInt(wanted -> words.stream()
                        .mapToInt(
                                word -> LevenshteinDistance.getDefaultInstance().apply(wanted, word))
                        .min()
                        .orElse(wanted.length()))
                .sum();
    }

    private static List<String> words(String text) {
        return NameWords.of(text).all().stream().map(Folding::fold).toList();
    }
}
