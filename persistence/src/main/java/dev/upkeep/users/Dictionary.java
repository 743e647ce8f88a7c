package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The words table. Any number of sessions may add to it at once, without a table lock. */
final class Dictionary {
    private final CollisionRetry retry;
    private final Function<String, Forms> derive;

    /** The words in the order asked for, and how many of them were new. */
    record Found(List<Word> words, int created) {}

    Dictionary(CollisionRetry retry, Function<String, Forms> derive) {
        this.retry = retry;
        this.derive = derive;
    }

    Found findOrCreate(DSLContext sql, List<String> texts) {
        List<String> wanted = texts.stream().map(Folding::cut).toList();
        Map<String, Forms> derived = new HashMap<>();
        return retry.call(sql, tx -> {
            Map<String, Word> known = lookUp(tx, wanted);
            // Sessions that insert in one order cannot wait for each other in a circle.
            List<String> missing = wanted.stream()
                    .filter(text -> !known.containsKey(text))
                    .distinct()
                    .sorted()
                    .toList();
            if (!missing.isEmpty()) {
                List<Forms> forms = missing.stream()
                        .map(text -> derived.computeIfAbsent(text, derive))
                        .toList();
                insert(tx, missing, forms)
                        .forEach((text, id) ->
                                known.put(text, new Word(id, text, Objects.requireNonNull(derived.get(text)))));
            }
            return new Found(wanted.stream().map(known::get).toList(), missing.size());
        });
    }

    /** Deletes those of the words that no entry has any more, so that a deleted user's name does not stay behind. */
    static void forgetUnused(DSLContext tx, Set<Integer> ids) {
        List<Integer> candidates = new ArrayList<>();
        List<String> queries = new ArrayList<>();
        tx.select(WORDS.ID, WORDS.WORD, WORDS.FOLDED)
                .from(WORDS)
                .where(WORDS.ID.eq(DSL.any(ids.toArray(Integer[]::new))))
                .forEach(word -> {
                    candidates.add(word.value1());
                    queries.add(Key.NAME
                            .is(word.value3())
                            .or(Key.EMAIL.is(word.value2()))
                            .text());
                });
        tx.execute("""
                delete from upkeep.words where id = any(array(
                  select id from unnest({0}, {1}) as candidate (id, query)
                  where (select true from upkeep.user_entries
                         where keys @@ query::tsquery and id = any(word_ids) limit 1) is null))
                """, DSL.val(candidates.toArray(Integer[]::new)), DSL.val(queries.toArray(String[]::new)));
    }

    private static Map<String, Word> lookUp(DSLContext tx, List<String> texts) {
        Map<String, Word> known = new HashMap<>();
        tx.select(WORDS.ID, WORDS.WORD, WORDS.FOLDED, WORDS.STEM, WORDS.SOUNDS)
                .from(WORDS)
                .where(WORDS.WORD.eq(DSL.any(texts.toArray(String[]::new))))
                .forEach(row -> {
                    List<String> sounds = List.of(row.value5());
                    known.put(
                            row.value2(),
                            new Word(row.value1(), row.value2(), new Forms(row.value3(), row.value4(), sounds)));
                });
        return known;
    }

    private static Map<String, Integer> insert(DSLContext tx, List<String> texts, List<Forms> forms) {
        return tx.resultQuery(
                        """
                        insert into upkeep.words (word, folded, stem, sounds)
                        select word, folded, stem, string_to_array(sounds, ',')
                        from unnest({0}, {1}, {2}, {3}) as missing (word, folded, stem, sounds)
                        returning word, id
                        """,
                        TextArrays.of(texts, text -> text),
                        TextArrays.of(forms, Forms::folded),
                        TextArrays.of(forms, Forms::stem),
                        TextArrays.of(forms, each -> String.join(",", each.sounds())))
                .coerce(WORDS.WORD, WORDS.ID)
                .fetchMap(WORDS.WORD, WORDS.ID);
    }
}
