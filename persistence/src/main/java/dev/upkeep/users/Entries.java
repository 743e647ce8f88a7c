package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.USER_ENTRIES;

import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.Routines;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Writes the entries that link users to their words, in the caller's transaction. */
final class Entries {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    private final DSLContext tx;
    private final UserSource users;
    private final CollisionRetry retry = new CollisionRetry();
    private int newWords;

    private record Split(UserId user, NameWords name, EmailWords email, Set<String> words) {
        static Split of(User user) {
            NameWords name = NameWords.of(user.name());
            EmailWords email = EmailWords.of(Objects.requireNonNullElse(user.email(), ""));
            Set<String> words = name.all();
            words.addAll(email.words());
            return new Split(user.id(), name, email, words);
        }
    }

    Entries(DSLContext tx, UserSource users) {
        this.tx = tx;
        this.users = users;
    }

    /** Gives the present users their entries, and takes away those of the other ids. */
    void replace(Collection<UserId> ids, List<User> present) {
        if (ids.isEmpty()) {
            return;
        }
        Set<Integer> released = delete(ids);
        List<Split> splits = present.stream().map(Split::of).toList();
        Map<String, Word> words = wordsOf(splits);
        insert(splits, words);
        words.values().forEach(word -> released.remove(word.id()));
        if (!released.isEmpty()) {
            settle(false);
            Dictionary.forgetUnused(tx, released);
        }
    }

    /** The ids that have entries, in order. */
    List<UserId> idsAfter(@Nullable UserId last, int limit) {
        return tx.select(USER_ENTRIES.USER_ID)
                .from(USER_ENTRIES)
                .where(last == null ? DSL.noCondition() : USER_ENTRIES.USER_ID.gt(last))
                .orderBy(USER_ENTRIES.USER_ID)
                .limit(limit)
                .fetch(USER_ENTRIES.USER_ID);
    }

    void settle(boolean withStatistics) {
        Routines.settleUserEntries(tx.configuration(), withStatistics);
    }

    int newWords() {
        return newWords;
    }

    int collisions() {
        return retry.collisions();
    }

    /** A number has no forms to derive, so it is a key without being a stored word. */
    private Map<String, Word> wordsOf(List<Split> splits) {
        List<String> texts = splits.stream()
                .flatMap(split -> split.words().stream())
                .distinct()
                .filter(NUMBER.asMatchPredicate().negate())
                .toList();
        Dictionary.Found found = new Dictionary(retry, Forms::of).findOrCreate(tx, texts);
        newWords += found.created();
        return found.words().stream().collect(Collectors.toMap(Word::text, word -> word));
    }

    private Set<Integer> delete(Collection<UserId> ids) {
        Set<Integer> wordIds = new HashSet<>();
        tx.deleteFrom(USER_ENTRIES)
                .where(users.idType().among(USER_ENTRIES.USER_ID, ids))
                .returningResult(USER_ENTRIES.WORD_IDS)
                .fetch()
                .forEach(entry -> Collections.addAll(wordIds, entry.value1()));
        return wordIds;
    }

    private void insert(List<Split> splits, Map<String, Word> words) {
        Keys keys = new Keys(words);
        tx.execute(
                """
                insert into upkeep.user_entries (user_id, word_ids, folded_email, keys)
                select user_id, word_ids::integer[], email, keys::tsvector
                from unnest({0}, {1}, {2}, {3}) as entry (user_id, word_ids, email, keys)
                """,
                users.idType().array(splits.stream().map(Split::user).toList()),
                TextArrays.of(splits, split -> wordIds(split, words)),
                TextArrays.of(splits, split -> split.email().folded()),
                TextArrays.of(splits, split -> keys.of(split.name(), split.email())));
    }

    private static String wordIds(Split split, Map<String, Word> words) {
        return split.words().stream()
                .map(words::get)
                .filter(Objects::nonNull)
                .map(word -> Integer.toString(word.id()))
                .collect(Collectors.joining(",", "{", "}"));
    }
}
