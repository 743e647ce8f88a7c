package dev.upkeep.users;

import java.util.List;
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
        KeyQuery whole = words.and(Key.NAME_LENGTH.is(Integer.toString(typed.partCount())));
        return conditions(whole, words, each(NameQuery::beginning));
    }

    /** Some words are in the name and some in the address, as in "smith acme". */
    List<Condition> withEmail() {
        return typed.compounds().size() < 2
                ? List.of()
                : conditions(each(word -> beginning(word).or(inEmail(folded(word)))));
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
        if (typed.compounds().size() < 2) {
            return List.of();
        }
        String last = typed.compounds().get(typed.compounds().size() - 1).joined();
        KeyQuery begun = Forms.of(last).sounds().stream()
                .filter(sound -> sound.length() > 1)
                .map(Key.SOUND::startsWith)
                .reduce(KeyQuery.NONE, KeyQuery::or);
        return begun.isEmpty() || Folding.length(last) < Key.SELECTIVE_LENGTH
                ? List.of()
                : conditions(each(word -> soundAlike(word).or(word.equals(last) ? begun : KeyQuery.NONE)));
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
        return Folding.length(folded) < Key.SELECTIVE_LENGTH ? Key.INITIALS.is(folded) : Key.NAME.startsWith(folded);
    }

    private static KeyQuery inEmail(String folded) {
        return Folding.length(folded) < Key.SELECTIVE_LENGTH ? Key.EMAIL.is(folded) : Key.EMAIL.startsWith(folded);
    }

    private static KeyQuery stem(Forms forms) {
        return forms.sounds().isEmpty() || Folding.length(forms.folded()) < Key.SELECTIVE_LENGTH
                ? KeyQuery.NONE
                : Key.NAME.is(forms.stem()).or(Key.STEM.is(forms.stem()));
    }

    /** One or two letters sound like too much. */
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
