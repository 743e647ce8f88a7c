package dev.upkeep.users;

import com.ibm.icu.text.Transliterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * What is derived from a word.
 *
 * @param folded empty for a word of nothing but accents
 * @param sounds its Double Metaphone codes; none for a word that has digits, or is in a script without them
 */
record Forms(String folded, String stem, List<String> sounds) {
    private static final int LONGEST_SOUND = 6;
    private static final Pattern LATIN = Pattern.compile("[a-z]+");
    private static final Pattern ROMANISABLE = Pattern.compile("[\\p{IsCyrillic}\\p{IsGreek}]+");

    /** Loaded by the first word that needs it. */
    private static final class Romanisation {
        static final Transliterator RULES =
                Transliterator.getInstance("Russian-Latin/BGN; Cyrillic-Latin; Greek-Latin");
    }

    static Forms of(String word) {
        String folded = Folding.cut(Folding.fold(word));
        if (LATIN.matcher(folded).matches()) {
            return new Forms(folded, stemOf(folded), soundsOf(folded));
        }
        return ROMANISABLE.matcher(folded).matches()
                ? new Forms(folded, folded, soundsOf(Folding.fold(Romanisation.RULES.transliterate(word))))
                : plain(folded);
    }

    static Forms plain(String folded) {
        return new Forms(folded, folded, List.of());
    }

    private static String stemOf(String folded) {
        EnglishStemmer stemmer = new EnglishStemmer();
        stemmer.setCurrent(folded);
        stemmer.stem();
        return stemmer.getCurrent();
    }

    private static List<String> soundsOf(String latin) {
        DoubleMetaphone metaphone = new DoubleMetaphone();
        metaphone.setMaxCodeLen(LONGEST_SOUND);
        return Stream.of(metaphone.doubleMetaphone(latin, false), metaphone.doubleMetaphone(latin, true))
                .filter(code -> code != null && !code.isBlank())
                .distinct()
                .toList();
    }
}
