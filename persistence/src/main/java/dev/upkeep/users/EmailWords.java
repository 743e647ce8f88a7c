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
}
