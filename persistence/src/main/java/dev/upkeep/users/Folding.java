package dev.upkeep.users;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/** Takes away what nobody can hear or be expected to type: case, accents, width, ligatures and strokes. */
final class Folding {
    /** In characters. Longer words are cut, in the index and in searches alike. */
    static final int LONGEST_WORD = 64;

    private static final int LONGEST_EXPANSION = 4;

    private Folding() {}

    /** Text in plain ASCII does not load the Unicode tables. */
    static String fold(String text) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        char[] folded = ICUFoldingFilter.NORMALIZER.normalize(text).toCharArray();
        char[] plain = new char[folded.length * LONGEST_EXPANSION];
        int length = ASCIIFoldingFilter.foldToASCII(folded, 0, plain, 0, folded.length);
        return Normalizer.normalize(new String(plain, 0, length), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }

    static boolean isAscii(String text) {
        return text.chars().allMatch(character -> character < 0x80);
    }

    static String cut(String word) {
        return beginning(word, LONGEST_WORD);
    }

    static String beginning(String word, int characters) {
        return length(word) <= characters ? word : word.substring(0, word.offsetByCodePoints(0, characters));
    }

    static int length(String word) {
        return word.codePointCount(0, word.length());
    }

    /** What is left of the word without its first character, its first two, and so on, down to the shortest. */
    static List<String> endings(String word, int shortest) {
        List<String> endings = new ArrayList<>();
        for (int skipped = 1; skipped <= length(word) - shortest; skipped++) {
            endings.add(word.substring(word.offsetByCodePoints(0, skipped)));
        }
        return endings;
    }
}
