package dev.upkeep.users;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An e-mail address or a part of one, folded, and its runs of letters and of digits: j, smith, 84, acme, com. */
record EmailWords(String folded, List<String> words) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+");

    static EmailWords of(String text) {
        String folded = Folding.fold(text).strip();
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(folded); word.find(); ) {
            words.add(Folding.cut(word.group()));
        }
        return new EmailWords(folded, words);
    }

    /** The texts of its {@link Key#BEFORE_AT} keys. Only the first can be short, where nothing more precedes the sign. */
    List<String> beforeAtSigns() {
        List<String> tails = new ArrayList<>();
        for (int at = folded.indexOf('@', 1); at > 0; at = folded.indexOf('@', at + 1)) {
            tails.add(Folding.beginning(
                    new StringBuilder(folded.substring(0, at)).reverse().toString(), Key.BEFORE_AT_LENGTH));
        }
        return tails;
    }
}
