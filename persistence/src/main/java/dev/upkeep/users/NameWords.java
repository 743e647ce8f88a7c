package dev.upkeep.users;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A name, or a text that is looked for in names, split into lower-case words.
 *
 * @param compounds the words, grouped where people may as well write them as one: O'Reilly, Anne-Marie, 山田 太郎
 * @param symbols characters such as {@code %} and {@code \}, each of which is a word to find like any other
 */
record NameWords(List<Compound> compounds, List<String> symbols) {
    private static final String UNSPACED = "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}"
            + "\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}ー]";
    private static final String APOSTROPHES = "'‘’‛ʼʻʹʾʿ`´′＇׳";
    private static final String JOINERS = APOSTROPHES + "\\p{Pd}\\p{Cf}−.·・･";
    private static final String LETTER = "[\\p{L}\\p{M}\\p{N}&&[^" + APOSTROPHES + "]]";

    /** Matches nothing that the letters do not, but most words are so matched several times faster. */
    private static final String PLAIN_WORD = "[a-z0-9]++(?!\\P{ASCII})";

    private static final String SPACE = "\\p{Z}\\p{Cc}";

    private static final Pattern TOKEN =
            Pattern.compile("(" + PLAIN_WORD + "|" + LETTER + "+)|( |[" + SPACE + ",;()、，]+)|([^" + JOINERS + "])");
    private static final Pattern UNSPACED_SCRIPT = Pattern.compile(UNSPACED);

    /** One or more words. */
    record Compound(List<String> parts) {
        String joined() {
            return Folding.cut(String.join("", parts));
        }
    }

    static NameWords of(String text) {
        List<Compound> compounds = new ArrayList<>();
        List<String> symbols = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        boolean apart = false;
        for (Matcher token = TOKEN.matcher(text.toLowerCase(Locale.ROOT)); token.find(); ) {
            String word = token.group(1);
            if (word == null) {
                apart = true;
                Optional.ofNullable(token.group(3)).ifPresent(symbols::add);
                continue;
            }
            if (apart && !parts.isEmpty() && !(isUnspaced(word) && isUnspaced(parts.get(parts.size() - 1)))) {
                compounds.add(new Compound(parts));
                parts = new ArrayList<>();
            }
            parts.add(Folding.cut(word));
            apart = false;
        }
        if (!parts.isEmpty()) {
            compounds.add(new Compound(parts));
        }
        return new NameWords(compounds, symbols);
    }

    /** Whether the word is in a script that puts no space between a family name and a given name. */
    static boolean isUnspaced(String word) {
        return !Folding.isAscii(word) && UNSPACED_SCRIPT.matcher(word).find();
    }

    int partCount() {
        return compounds.stream().mapToInt(compound -> compound.parts().size()).sum();
    }

    /** Every word by which the name is to be found. */
    Set<String> all() {
        Set<String> all = new LinkedHashSet<>(symbols);
        for (Compound compound : compounds) {
            all.addAll(compound.parts());
            all.add(compound.joined());
        }
        return all;
    }
}
