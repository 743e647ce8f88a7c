package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.USER_ENTRIES;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/**
 * The conditions under which a text is part of an e-mail address. The keys of its words narrow the entries down, and
 * the folded address decides. Only the first word can have begun earlier, and only the last can go on.
 */
final class EmailQuery {
    /** What a mail program puts around an address that is copied from it. */
    private static final Pattern PASTED = Pattern.compile("(?i)(?:.*<|mailto:)([^<>\\s]+@[^<>\\s]+)>?");

    private static final Pattern WHOLE = Pattern.compile("[^@]+@[^.]+\\..+");

    private final String text;
    private final List<String> words;
    private final List<String> beforeAtSigns;

    EmailQuery(String typed) {
        Matcher pasted = PASTED.matcher(typed);
        EmailWords split = EmailWords.of(pasted.matches() ? pasted.group(1) : typed);
        text = split.folded();
        words = split.words();
        beforeAtSigns = split.beforeAtSigns();
    }

    boolean hasAtSign() {
        return text.contains("@");
    }

    /** From the best to the broadest: the whole address, a part that begins with a word, one that begins inside. */
    List<Condition> literal() {
        if (!isPossible() || words.isEmpty()) {
            return List.of();
        }
        List<Condition> levels = new ArrayList<>();
        if (WHOLE.matcher(text).matches()) {
            levels.add(KeyQuery.all(words.stream().map(Key.EMAIL::is))
                    .condition()
                    .and(USER_ENTRIES.FOLDED_EMAIL.eq(text)));
        }
        KeyQuery atWord = word(0, Key.EMAIL);
        levels.add(contains(atWord.and(rest())));
        if (mayBeginInsideWord() && isSelective(words.get(0))) {
            levels.add(contains(atWord.or(word(0, Key.EMAIL_ENDING)).and(rest())));
        }
        return levels;
    }

    /** A part whose beginning is too short to have a key. Without an at sign this may read many entries. */
    List<Condition> unkeyed() {
        return isPossible() && (words.isEmpty() || (mayBeginInsideWord() && !isSelective(words.get(0))))
                ? List.of(contains(rest().and(beforeAtSign())))
                : List.of();
    }

    private boolean isPossible() {
        return !text.isEmpty() && !text.contains(" ");
    }

    private boolean mayBeginInsideWord() {
        return text.startsWith(words.get(0));
    }

    private KeyQuery rest() {
        return KeyQuery.all(IntStream.range(1, words.size()).mapToObj(place -> word(place, Key.EMAIL)));
    }

    private KeyQuery beforeAtSign() {
        return KeyQuery.all(beforeAtSigns.stream()
                .map(tail -> Folding.length(tail) < Key.BEFORE_AT_LENGTH
                        ? Key.BEFORE_AT.startsWith(tail)
                        : Key.BEFORE_AT.is(tail)));
    }

    /** A beginning such as "c" or "gmail" is so common that gathering its entries costs more than it saves. */
    private KeyQuery word(int place, Key kind) {
        String word = words.get(place);
        if (place < words.size() - 1 || !text.endsWith(word)) {
            return kind.is(word);
        }
        return place > 0 && (hasAtSign() || !isSelective(word)) ? KeyQuery.NONE : kind.startsWith(word);
    }

    private Condition contains(KeyQuery keys) {
        return keys.condition()
                .and(DSL.position(USER_ENTRIES.FOLDED_EMAIL, text).gt(DSL.inline(0)));
    }

    private static boolean isSelective(String word) {
        return Folding.length(word) >= Key.SELECTIVE_LENGTH;
    }
}
