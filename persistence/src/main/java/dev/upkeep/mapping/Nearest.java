package dev.upkeep.mapping;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a mistyped name was meant to be. */
public final class Nearest {
    private Nearest() {}

    /** The end of a sentence, from its semicolon on. */
    public static String hint(String typed, Collection<String> candidates) {
        String folded = typed.toLowerCase(Locale.ROOT);
        return candidates.stream()
                .sorted()
                .min(Comparator.comparingInt(candidate -> distance(folded, candidate.toLowerCase(Locale.ROOT))))
                .map(nearest -> "; the nearest match is \"" + nearest + "\".")
                .orElse("; there is none to choose from.");
    }

    private static int distance(String typed, String candidate) {
        int edits = LevenshteinDistance.getDefaultInstance().apply(typed, candidate);
        return candidate.endsWith("/" + typed) || candidate.endsWith("." + typed) ? 0 : edits;
    }
}
