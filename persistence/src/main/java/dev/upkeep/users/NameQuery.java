package dev.upkeep.users;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;

/** The conditions under which a text matches a name. Each word of the text must match, in any order. */
final class NameQuery {
    private final NameWords typed;

    NameQuery(String text) {
        typed = NameWords.of(text);
    }

    /** From the best to the broadest: the whole name, whole words of it, beginnings of its words. */
    List<Condition> literal() {
        KeyQuery words = each(word -> Key.NAME.is(folded(word)));
        KeyQuery length = Key.NAME_LENGTH.is(Integer.toString(typed.partCount()));
        // Nearly all names have two words, and several words leave few entries to check.
        Condition whole = typed.partCount() > 1
                ? words.condition().and(length.filter())
                : words.and(length).condition();
        return words.isEmpty()
                ? List.of()
                : List.of(whole, words.condition(), each(NameQuery::beginning).condition());
    }

    /** Some words are in the name and some in the address, as in "smith acme". */
    List<Condition> withEmail() {
        return typed.compounds().size() < 2 ? List.of() : conditions(each(NameQuery::inNameOrEmail));
    }

    /** The same, for a last word that is still being typed. */
    List<Condition> withBeginningOfEmail() {
        return unfinished()
                .map(last -> conditions(each(word -> inNameOrEmail(word)
                        .or(word.equals(last) ? Key.EMAIL.startsWith(folded(word)) : KeyQuery.NONE))))
                .orElse(List.of());
    }

    /** From the best to the broadest: the same stems, the same sounds. */
    List<Condition> bySound() {
        KeyQuery sounds = each(NameQuery::soundAlike);
        return sounds.equals(each(NameQuery::beginning))
                ? List.of()
                : conditions(each(word -> beginning(word).or(stem(Forms.of(word)))), sounds);
    }

    /** The same, for a misspelt last word that is still being typed. */
    List<Condition> byBeginningOfSound() {
        return unfinished()
                .map(last -> conditions(
                        each(word -> soundAlike(word).or(word.equals(last) ? soundBegun(word) : KeyQuery.NONE))))
                .orElse(List.of());
    }

    /** The last of several words, if it is long enough to go by. */
    private Optional<String> unfinished() {
        return typed.compounds().stream()
                .skip(1)
                .reduce((earlier, later) -> later)
                .map(NameWords.Compound::joined)
                .filter(word -> Folding.length(word) >= Key.SELECTIVE_LENGTH);
    }

    private KeyQuery each(Function<String, KeyQuery> match) {
        Function<String, KeyQuery> unlessEmpty = word -> folded(word).isEmpty() ? KeyQuery.NONE : match.apply(word);
        Stream<KeyQuery> compounds = typed.compounds().stream()
                .map(compound -> KeyQuery.all(compound.parts().stream().map(unlessEmpty))
                        .or(unlessEmpty.apply(compound.joined())));
        return KeyQuery.all(
                Stream.concat(compounds, typed.symbols().stream().distinct().map(unlessEmpty)));
    }

    private List<Condition> conditions(KeyQuery... queries) {
        return each(NameQuery::beginning).isEmpty()
                ? List.of()
                : Stream.of(queries).distinct().map(KeyQuery::condition).toList();
    }

    private static KeyQuery beginning(String word) {
        String folded = folded(word);
        return Folding.length(folded) <= Key.LONGEST_BEGINNING ? Key.BEGINNING.is(folded) : Key.NAME.startsWith(folded);
    }

    private static KeyQuery inNameOrEmail(String word) {
        return beginning(word).or(Key.EMAIL.is(folded(word)));
    }

    private static KeyQuery soundBegun(String word) {
        return Forms.of(word).sounds().stream()
                .filter(sound -> sound.length() > 1)
                .map(Key.SOUND::startsWith)
                .reduce(KeyQuery.NONE, KeyQuery::or);
    }

    private static KeyQuery stem(Forms forms) {
        return forms.sounds().isEmpty() || Folding.length(forms.folded()) < Key.SELECTIVE_LENGTH
                ? KeyQuery.NONE
                : Key.NAME.is(forms.stem()).or(Key.STEM.is(forms.stem()));
    }

    private static KeyQuery soundAlike(String word) {
        if (Folding.length(word) < Key.SELECTIVE_LENGTH) {
            return beginning(word);
        }
        Forms forms = Forms.of(word);
        return forms.sounds().stream().map(Key.SOUND::is).reduce(beginning(word).or(stem(forms)), KeyQuery::or);
    }

    private static String folded(String word) {
        return Folding.cut(Folding.fold(word));
    }
}
